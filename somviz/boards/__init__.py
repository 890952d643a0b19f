"""Slides of formulas, tables and drawings, which `web/board` shows."""
