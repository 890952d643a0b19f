// Put the board into a Streamlit component.

import { loadStyles, reporter } from "../host.js";
import { Board } from "./board.js";

/** @import {Component} from "../host.js" */
/** @import {Content} from "./board.js" */

const styled = loadStyles("base.css", "board/board.css", "board/drawings.css");
const board = new Board();

/** @param {Component<Content>} component */
export async function mount(component) {
  await styled;
  if (!component.parentElement.isConnected) return; // the visitor has left its page
  if (!component.parentElement.contains(board.root)) component.parentElement.append(board.root);
  board.report = reporter(component);
  board.show(component.data);
}
