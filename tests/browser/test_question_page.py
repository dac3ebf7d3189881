"""A question's page: its table, its folds, and how it prints."""

import io
import unicodedata

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

Q1, Q4 = "q/vllm-vs-sglang/", "q/vllm-vs-sglang-vs-tensorrt-llm/"
Q17, LESSON = "q/tp-vs-pp-vs-ep-vs-dp/", "q/sum-vs-tree/"
FOLDED = {
    "spoken": "开口先说依赖链",
    "follow-up-thousand": "只要十轮",
    "myth-rounds-serial-sum": "一个接一个地做",
    "alternatives": "误差比速度更要紧",
    "hardware": "示例加速卡",
    "signals": "还能解释舍入",
    "asked-as": "归约为什么能并行",
    "related": "都在讲依赖链",
    "sources": "example/sums",
}


def background(element):
    return element.evaluate("(e) => getComputedStyle(e).backgroundColor")


@pytest.mark.parametrize("number", [1, 4])
def test_on_a_phone_values_sit_under_names_that_stay_in_view(visit, catalogue, number):
    question = catalogue.by_number[number]
    page = visit(f"{question.url}#row-{question.table[-1].id}", 320)
    label, *values = (cell.bounding_box() for cell in page.locator("tr:target > *").all())
    names = [name.bounding_box() for name in page.locator("thead th").all()[1:]]
    assert [box["x"] for box in names] == [box["x"] for box in values]
    assert 48 <= names[0]["y"] < names[0]["y"] + names[0]["height"] < label["y"] < values[0]["y"]
    assert len({box["y"] for box in values}) == 1


def test_with_four_subjects_each_name_is_spelled_out_and_leads_to_its_page(visit, site):
    page = visit(Q17, 320, has_touch=True)
    expect(page.locator("thead a")).to_have_text(
        ["TP 张量并行", "PP 流水线并行", "EP 专家并行", "DP 数据并行"]
    )
    names = page.locator("tbody tr").first.locator("td > .whose:visible")
    expect(names).to_have_text(["TP", "PP", "EP", "DP"])
    names.nth(2).tap()
    expect(page).to_have_url(f"{site.url}subject/ep/")


@pytest.mark.parametrize("width", [375, 1280])
def test_key_rows_stand_out_and_an_agreed_row_is_one_line(visit, width):
    page = visit(LESSON, width)
    key, plain, agreed = (page.locator(f"#row-{row}") for row in ("rounds", "card", "additions"))
    assert background(key) != background(plain)
    expect(key.get_by_text("关键")).to_be_visible()
    expect(agreed.get_by_text("比个数少一次")).to_have_count(1)
    assert agreed.bounding_box()["height"] < 48


def test_a_proof_leads_to_its_step(visit):
    page = visit(LESSON)
    page.locator("#row-rounds summary", has_text="推导").click()
    page.get_by_role("link", name="推导：每轮减半").click()
    expect(page.locator("#step-halving h3")).to_be_in_viewport()
    expect(page.locator(".panel:visible")).to_have_count(0)


def test_the_count_of_reports_is_credited_and_never_zero(visit, site):
    assert "面经" not in site.page(Q1).select_one(".provenance").text
    page = visit(LESSON)
    page.get_by_text("17 / 181").click()
    for words in ("caomaolufei/AIInfraGuide", "模型标注", "平台岗"):
        expect(page.locator(".panel:visible")).to_contain_text(words)
    page.locator(".panel:visible a").click()
    expect(page.locator("h2:target")).to_contain_text("面经")


@pytest.mark.parametrize("scripts", [True, False], ids=["scripts", "no-scripts"])
def test_a_link_opens_what_is_folded(visit, site, scripts):
    page = visit(LESSON, java_script_enabled=scripts)
    for anchor, words in FOLDED.items():
        text = page.locator(f"#{anchor}").get_by_text(words).first
        expect(text).to_be_hidden()
        page.goto(f"{site.url}{LESSON}#{anchor}")
        expect(text).to_be_visible()
        expect(text).to_be_in_viewport()


def test_a_link_from_elsewhere_opens_its_fold(visit):
    page = visit(f"{LESSON}#myth-rounds-serial-sum")
    expect(page.locator(":target")).to_be_in_viewport(ratio=0.9)
    page = visit(f"{LESSON}#follow-up-thousand")
    expect(page.get_by_text(FOLDED["follow-up-thousand"])).to_be_in_viewport()


def test_a_link_on_the_page_opens_its_fold_every_time(visit):
    page = visit(LESSON)
    for _ in range(2):
        page.locator("#answer").get_by_text("补偿求和").click()
        expect(page.get_by_text(FOLDED["alternatives"])).to_be_visible()
        page.locator("#alternatives > summary").click()
        expect(page.get_by_text(FOLDED["alternatives"])).to_be_hidden()


def test_a_page_reads_without_scripts(visit):
    page = visit(Q4, java_script_enabled=False)
    expect(page.locator("#answer .difference")).to_be_in_viewport()
    for fold in (page.locator(".follow-up").first, page.locator("td .has-myth").first):
        expect(fold.locator("> div")).to_be_hidden()
        fold.locator("> summary").click()
        expect(fold.locator("> div")).to_be_visible()
    page.mouse.click(100, 20)
    expect(page.locator(".mark[open]")).to_have_count(0)


def test_the_sidebar_marks_the_section_being_read(visit):
    page = visit(Q4, 1280)
    page.get_by_label("本页目录").get_by_text("常被说错").click()
    expect(page.locator("[aria-current=location]")).to_have_text("常被说错")


@pytest.mark.parametrize("url", [LESSON, "offline.html"])
def test_paper_has_all_that_was_folded_and_no_popup(visit, url):
    page = visit(url, 1280, color_scheme="dark")
    others = page.locator("article:not(:has([id$=halving]))")
    others.evaluate_all("(all) => all.forEach((article) => article.remove())")
    term = page.locator(".term:visible").first
    term.click()
    sheets = PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True))).pages
    text = "".join(unicodedata.normalize("NFKC", s.extract_text()) for s in sheets)
    text = "".join(text.split())
    for words in (*FOLDED.values(), "每一轮都要等上一轮", "pairwise_total", "Theorderofasum"):
        assert words in text
    assert "".join(term.get_attribute("data-definition").split())[:8] not in text
    page.emulate_media(media="print")
    assert background(page.locator("body")) == "rgb(255, 255, 255)"
    expect(page.locator("button:visible, input:visible, nav:visible")).to_have_count(0)
