import re

from playwright.sync_api import expect

import somviz
from somviz.boards.notation import vector
from tests.browser.screen import BOARD, changed, expect_slide, expect_step, pause_at, pixels


def test_a_paused_moment_opens_in_the_inspector_and_is_kept_for_the_way_back(visit):
    page, run = visit("?seed=2"), somviz.train(somviz.Experiment(seed=2))
    pause_at(page, run, 50)
    page.get_by_role("button", name="Inspect this step").click()
    step = run.frames[50]
    for key, shown in ((None, step), (".", step + 1), (",", step), (",", step - 1)):
        if key:
            page.keyboard.press(key)
        expect_slide(page, f"Step {shown}, 4. Adaptation")
        new = run.weights_at(shown)[run.winners[shown - 1]]
        expect(page.locator("tbody tr").first).to_contain_text(vector(new, places=5))
    expect(page).to_have_url(re.compile(f"/step.*seed=2&step={step - 1}$"))
    page.get_by_role("link", name="Playground").click()
    expect(page).to_have_url(re.compile(r"/\?version=1&seed=2$"))
    expect_step(page, step)


def test_each_beat_adds_to_the_picture_and_the_last_leads_to_the_next_step(visit):
    page = visit("step?step=700", ready=BOARD)
    page.keyboard.press("ArrowRight")
    expect_slide(page, "Step 701, 1. Input")
    for beat in ("2. Competition", "3. Cooperation", "4. Adaptation"):
        page.wait_for_timeout(700)
        before = pixels(page, ".pointed")
        page.keyboard.press("ArrowRight")
        expect_slide(page, f"Step 701, {beat}")
        page.wait_for_timeout(700)
        assert changed(before, pixels(page, ".pointed")) > 50


def test_a_clicked_unit_joins_the_table(visit):
    page = visit("step?step=5000", ready=BOARD)
    page.locator("[data-pick='99']").click()
    expect(page.locator("tbody tr").last).to_contain_text("100 clicked")
    page.locator(".pointed").click(position={"x": 30, "y": 30})
    expect(page.locator("tbody tr", has_text="clicked")).to_have_count(2)


def test_an_overruled_nearest_unit_is_named(visit):
    link = "?data.name=clusters&model.conscience=on"
    run = somviz.train(somviz.from_link(link))
    taken = next(n for n in range(3000, 4000) if run.inspect(n).nearest != run.winners[n])
    page = visit(f"step{link}&step={taken + 1}", ready=BOARD)
    expect(page.locator(".beat mark")).to_contain_text(
        f"Unit {run.inspect(taken).nearest + 1} is nearer"
    )
