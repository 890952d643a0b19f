import pytest
from playwright.sync_api import expect

from tests.browser.screen import BOARD, changed, choose, expect_slide, pixels


def load(page, example):
    page.get_by_role("radio", name=example, exact=True).click()


def type_into(page, label, text):
    page.get_by_role("textbox", name=label).first.fill(text)
    page.keyboard.press("Tab")


def cells(page, row, table=0):
    return page.locator("table").nth(table).locator("tbody tr").nth(row).locator("td")


def test_the_notes_maxnet_examples_are_on_screen(visit):
    page = visit("maxnet", ready=BOARD)
    for example, rounds, first, final in [
        ("Close race", 7, "0 0 2.56 1.96 2.2", "0.9091"),
        ("Clear lead", 5, "0 0 3 1.8 0.6", "2.1658"),
        ("Small ε", 10, "0 0.7 4 2.9 1.8", "2.4512"),
    ]:
        load(page, example)
        expect(page.locator(".verdict")).to_have_text(f"Unit 3 wins after {rounds} rounds.")
        expect(cells(page, 1)).to_have_text(["1", *first.split()])
        expect(cells(page, -1)).to_have_text([str(rounds + 1), "0", "0", final, "0", "0"])
    page.reload()
    expect(page.locator(".verdict")).to_have_text("Unit 3 wins after 10 rounds.")
    for example, caption in (("Large ε", "Too much inhibition"), ("Tie", "Only equals are left")):
        load(page, example)
        expect(page.locator(".caption")).to_contain_text(caption)
        expect(page.locator(".verdict")).to_contain_text("No winner")


def test_the_hamming_net_follows_a_clicked_bit(visit):
    page = visit("hamming", ready=BOARD)
    outputs = page.locator("table").first.locator("td:nth-child(3)")
    expect(outputs).to_have_text(["−1", "−2", "−2"])
    page.get_by_label("Probe, bit 3").click()
    expect(outputs).to_have_text(["−2", "−1", "−3"])
    expect(page.locator(".verdict")).to_contain_text("Pattern 2 wins")
    expect(page.get_by_role("textbox", name="Probe")).to_have_value("-1, 1, -1")
    load(page, "Letters")
    page.get_by_role("button", name="noisy pattern").click()
    expect(page.locator(".verdict")).to_contain_text("5 bits from the probe")


def test_the_four_ways_move_and_agree(visit):
    page = visit("four-ways", ready=BOARD)
    page.keyboard.press("Home")
    page.wait_for_timeout(700)
    panels = [f".bars >> nth={way}" for way in range(4)]
    before = [pixels(page, panel) for panel in panels]
    page.keyboard.press("End")
    expect(page.locator(".won b")).to_have_text(["4"] * 4)
    page.wait_for_timeout(700)
    assert min(changed(old, pixels(page, p)) for old, p in zip(before, panels, strict=True)) > 500


def test_the_notes_competitive_examples_are_on_screen(visit):
    page = visit("competitive", ready=BOARD)
    least = ["0.4077", "0.4959", "0.8655", "0.2762", "0.2511", "0.8292"]
    for row, (winner, distance) in enumerate(zip("132222", least, strict=True)):
        expect(cells(page, row).locator("mark")).to_have_text(distance)
        expect(cells(page, row).nth(5)).to_have_text(winner)
    for row, weights in {
        6: ["(0.07, 0.875, 0.855)", "(0.2369, 0.2569, 0.2231)", "(0.865, 0.905, 0.685)"],
        13: ["(0.035, 0.9375, 0.9275)", "(0.1898, 0.2411, 0.2139)", "(0.9325, 0.9525, 0.5925)"],
    }.items():
        summary = "unit 1 at {} has input 1; unit 2 at {} has inputs 3, 4, 5 and 6; unit 3 at {}"
        expect(cells(page, row)).to_contain_text(summary.format(*weights))

    load(page, "B and C")
    expect(page.locator(".verdict b")).to_contain_text(["no input: unit 2.", "No unit is dead."])
    expect(cells(page, -1)).to_contain_text(
        "(1.0667, 0.9667, 0.7333) has inputs 3 and 6; unit 2 at (1.2, 1, 1.2) has no input; "
        "unit 3 at (0.9133, 0.98, 1.02) has inputs 1, 2, 4 and 5"
    )
    expect(cells(page, -1, table=1)).to_contain_text(
        "(0.8333, 0.9, 0.8333) has inputs 1 and 2; unit 2 at (0.9333, 1, 1.0667) has inputs 4 and "
        "5; unit 3 at (1.0667, 0.9667, 0.7333) has inputs 3 and 6"
    )


def test_the_unit_circle_gives_angle_dot_product_and_distance(visit):
    page = visit("competitive", ready=BOARD, reduced_motion="reduce")
    load(page, "Unit circle")
    expect(cells(page, 0).nth(1)).to_have_text("(0.8, 0.6)")
    cells(page, 0).first.click()
    expect_slide(page, "Step 1, pass 1")
    expect(cells(page, 0, table=1)).to_have_text(["1", "53.1°", "0.6", "0.8944"])


def test_practice_shows_each_answer_only_after_one_is_typed(visit):
    page = visit("competitive", ready=BOARD)
    page.get_by_text("Practice", exact=True).click()
    expect(cells(page, 0, table=1)).to_have_text(["1", "(0, 1, 1)", *"?????"])
    for answer, remark, hidden in (("0.40 1.27 0.76", "Right", 2), ("3", "Not quite", 1)):
        page.locator(".st-key-answer input").fill(answer)
        page.keyboard.press("Enter")
        expect(page.locator(".st-key-question")).to_contain_text(remark)
        expect(cells(page, 0, table=1).filter(has_text="?")).to_have_count(hidden)


@pytest.mark.parametrize(
    ("path", "label", "text", "message"),
    [
        ("competitive", "Inputs", "1, 2, 3\n4, , 6", "Inputs: the 2nd row's 2nd value is empty"),
        ("competitive", "Starting weights", "1 2 3\n4 5", "the 2nd row has a length of 2"),
        ("hamming", "Stored patterns", "1 1 1\n1 0 1", "2nd row's 2nd value is 0, but a bit"),
        ("maxnet", "Starting values", "1 `*a*`<b>", "*a* <b>', not a number"),
    ],
)
def test_bad_input_is_named_and_kept(visit, path, label, text, message):
    page = visit(path, ready=BOARD)
    type_into(page, label, text)
    expect(page.get_by_role("alert")).to_contain_text(message)
    page.get_by_role("link", name="One step").click()
    expect_slide(page, "Step 1, 4. Adaptation")
    page.go_back()
    expect(page.get_by_role("textbox", name=label).first).to_have_value(text)


def test_a_zero_vector_under_cosine_is_named(visit):
    page = visit("competitive", ready=BOARD)
    choose(page, "Distance", "Cosine")
    expect(page.get_by_role("alert")).to_contain_text("the 6th row is a zero vector")
