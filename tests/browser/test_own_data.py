import io
import re

import numpy as np
from PIL import Image
from playwright.sync_api import expect

from tests.browser.screen import BOARD, changed, choose, expect_step, pixels

LABELS = ["<img src=x>", "![a](b)", "=1+1"]
TABLE = f"id;{LABELS[0]};{LABELS[1]};y;z\n" + "".join(
    f"{n};{LABELS[n % 3]};{n % 3},5;{n % 7};{n * n}\n" for n in range(30)
)
UPLOADER = "[data-testid=stFileUploader]"


def upload(page, content, name="table.csv"):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    page.locator("input[type=file]").set_input_files(file)


def watch(page):
    page.get_by_role("button", name="Watch the map learn it").click()
    expect(page.locator(".somviz-player[data-step]")).to_be_visible()


def test_an_upload_is_previewed_learned_and_kept_from_other_visitors(visit):
    page = visit("table", ready=UPLOADER)
    upload(page, TABLE.encode())
    expect(page.locator(".verdict")).to_contain_text("30 rows × 3 features")
    expect(page.locator("tbody tr").first).to_contain_text(f"0.500{LABELS[0]}")
    watch(page)
    expect(page.locator(".somviz-legend span")).to_have_text(sorted(LABELS))

    page.get_by_label("View").select_option("hits")
    page.keyboard.press("End")
    expect(page.locator("[data-layer=data]")).to_be_disabled()
    page.locator(".somviz-stage canvas").click(position={"x": 70, "y": 70})
    expect(page.get_by_role("dialog").locator("th")).to_contain_text(LABELS[:2])
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Save and share").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Rows with").click()
    assert ",'=1+1," in download.value.path().read_text("utf-8")
    assert page.locator("img[src=x], img[src=b]").count() == 0

    other = visit(
        "seeds?seeds=2&" + page.url.partition("?")[2].replace("&view=hits", ""), ready=UPLOADER
    )
    expect(other.get_by_text("the data is not in the link")).to_be_visible()
    upload(other, b"x,y\n1,2\n")
    expect(other.locator(".st-key-refusal")).to_contain_text("not the data")
    upload(other, TABLE.encode(), "again.csv")
    expect(other.locator(".wall button")).to_have_count(2)


def test_an_ambiguous_pasted_table_is_named_and_can_be_settled(visit):
    page = visit("table", ready=UPLOADER)
    page.get_by_role("textbox", name="Pasted table").fill("x\ty\n1,250\t3\n2,500\t4")
    page.keyboard.press("Tab")
    expect(page.get_by_role("alert")).to_contain_text("row 2, column 'x'")
    choose(page, "Decimal mark", "Comma")
    expect(page.locator("tbody td:nth-child(2)")).to_have_text(["1.25", "2.5"])


def test_every_view_plays_on_the_same_timeline_and_three_axes_turn(visit):
    page = visit("?data.name=iris&model.lattice.cells=hex")
    page.keyboard.press("End")
    expect_step(page, 52_000)
    for view in ("columns", "u_matrix", "planes", "hits", "labels", "prototypes", "space"):
        before = pixels(page)
        page.get_by_label("View").select_option(view)
        expect(page).to_have_url(re.compile(f"view={view}"))
        page.wait_for_timeout(500)
        expect_step(page, 52_000)
        assert changed(before, pixels(page)) > 3000, view
    before = pixels(page)
    page.mouse.move(400, 200)
    page.mouse.down()
    page.mouse.move(480, 230, steps=4)
    page.mouse.up()
    assert changed(before, pixels(page)) > 3000


def test_a_drawing_is_learned_and_lives_in_the_address(visit):
    page = visit("draw", ready=BOARD)
    page.mouse.move(700, 300)
    page.mouse.down()
    page.mouse.move(1000, 300, steps=5)
    page.mouse.up()
    expect(page).to_have_url(re.compile("data.rows="))
    watch(page)
    expect(page.locator(".somviz-player")).to_have_attribute("data-run", re.compile("data.rows="))


def test_a_picture_serves_as_a_silhouette_and_as_a_photo(visit):
    picture = np.full((60, 60, 3), 255, dtype=np.uint8)
    picture[20:40, 10:50] = (200, 0, 0)
    Image.fromarray(picture).save(file := io.BytesIO(), "PNG")
    page = visit("silhouette", ready=UPLOADER)
    upload(page, file.getvalue(), "bar.png")
    watch(page)
    expect(page.get_by_text("Your silhouette")).to_be_visible()

    page = visit("photo", ready="img.photo")
    assert changed(pixels(page, "img.photo >> nth=0"), pixels(page, "img.photo >> nth=1")) > 5000
    upload(page, file.getvalue(), "bar.png")
    expect(page.locator("figcaption").first).to_contain_text("2 colors")
    watch(page)


def test_the_salesman_tours_clicked_cities_and_a_file(visit):
    page = visit("salesman", ready=BOARD)
    page.get_by_role("radio", name="Clicked").click()
    for x, y in ((400, 100), (600, 100), (500, 300)):
        page.locator(".pointed").click(position={"x": x, "y": y})
    expect(page.locator(".verdict")).to_contain_text("A tour of 3 cities")
    page.get_by_role("radio", name="From a file").click()
    upload(page, b"x,y\n0,0\n30,40\n0,40\n30,0\n")
    expect(page.locator(".verdict")).to_contain_text("4 cities, 140.0 long")
