"""The explorer's page, with real clicks and keys. Writes in the current folder."""

import re
import subprocess
import unittest
from pathlib import Path
from xml.etree import ElementTree

from explorer import Explorer
from selenium.webdriver import Keys
from selenium.webdriver.common.actions.wheel_input import ScrollOrigin

INPUTS = Path(__file__).resolve().parent.parent / "Inputs"
TOUR = INPUTS.parents[2] / "lbdex/input/dag_tour.c"
DOWNLOADS = Path("downloads").resolve()
NODES = "#columns .node"

page = None


def draw(folder, *arguments, status=0):
    result = subprocess.run(["cpu0", "dag", "-o", folder, *arguments])
    assert result.returncode == status
    return folder


def setUpModule():
    global page
    draw("tour", "-O2", TOUR)
    page = Explorer(DOWNLOADS)
    unittest.addModuleCleanup(page.browser.quit)


def mnemonics(selector):
    return [text.split()[0] for text in page.texts(f"{selector} .text")]


class PageTest(unittest.TestCase):
    def tearDown(self):
        # A blocked request for anything outside the page would show here too.
        self.assertEqual(page.errors(), [])


class Steps(PageTest):
    def test_keys_walk_from_the_first_dag_to_the_assembly(self):
        page.open("tour", "function=add64")
        names = page.texts("#steps button")
        self.assertEqual(names[:3], ["initial", "combine1", "legalize-types"])
        self.assertLess(names.index("registers"), names.index("prologepilog"))
        for name in names:
            self.assertEqual(page.step(), name)
            self.assertRegex(page.text("#purpose"), r"( \S+){5}.*\.$")
            self.assertTrue(page.all("#columns :is(.node, .row)"), name)
            page.press(Keys.RIGHT)
        self.assertEqual(page.step(), "assembly")
        self.assertIn("3c e0 00 00 ret $lr", page.texts("#columns .row"))

    def test_unchanged_steps_can_be_skipped(self):
        page.open("tour", "function=divide&step=combine1")
        page.press(Keys.RIGHT)
        self.assertIn("changed nothing", page.text("#purpose"))
        page.press(Keys.LEFT, "s", Keys.RIGHT)
        self.assertNotIn("changed nothing", page.text("#purpose"))

    def test_changes_are_marked_and_can_stand_beside_the_step_before(self):
        page.open("tour", "function=divide")
        page.click("#steps button", "combine1")
        self.assertIn("mul", page.text("[data-mark=added]"))
        self.assertIn("CopyToReg", page.text("[data-mark=changed]"))
        self.assertEqual(page.texts(".strip .chip"), ["t4: sdiv"])
        page.press("b")
        self.assertEqual(len(page.all(".column")), 2)
        self.assertIn("sdiv", page.text(".column:first-child [data-mark=removed]"))

    def test_a_block_is_picked_from_the_control_flow_graph(self):
        page.open("tour")
        page.choose("#function", "loop")
        page.click("#flow [data-name=b0]")
        self.assertNotIn("load", page.text(NODES))
        body = page.texts("#flow .node").index("for.body")
        page.all("#flow .node")[body].click()
        page.settle()
        self.assertIn("load", page.text(NODES))
        self.assertEqual(page.texts("#ir .current"), ["for.body:"])

    def test_a_pass_is_a_diff(self):
        page.open(draw("pressure", "-O2", INPUTS / "pressure.c"), "step=prologepilog")
        self.assertIn("frame-setup ADDIU $sp", page.text("#columns .added"))
        self.assertIn("%stack.0", page.text("#columns .removed"))
        self.assertNotIn("%stack.0", page.text("#columns .added"))

    def test_both_allocators_show_registers_and_spills(self):
        for level in ("-O0", "-O2"):
            draw("pressure", level, INPUTS / "pressure.c")
            page.open("pressure", "step=registers")
            self.assertRegex(page.text(".places"), r"\$v0.*slot\d")
            self.assertEqual(set(page.texts(".tag")), {"spill", "reload"})
            self.assertRegex(page.text(".range:not(.spilled)"), r"%\d+")
            page.click(".range.spilled[data-keys]")
            self.assertRegex(page.text("#columns .row.selected"), r"ST .*%stack")


class Provenance(PageTest):
    def test_a_line_stays_lit_in_every_pane_at_every_step(self):
        page.open("tour")
        page.click("#source .row", "total += values[i]")
        self.assertIn("function=loop&block=for.body", page.browser.current_url)
        self.assertRegex(page.text("#ir .related"), r"^\S+ = load .*\n\S+ = add .*$")
        self.assertEqual(sorted(mnemonics("#assembly .related")), ["addu", "ld"])
        for _ in page.all("#steps button"):
            self.assertRegex(page.text("#columns .related"), "(?i)add", page.step())
            self.assertNotRegex(page.text("#columns .related"), "(?i)br|bne")
            page.press(Keys.RIGHT)

    def test_a_node_tells_its_story(self):
        page.open("tour", "function=add64&step=legalize-types")
        page.click(NODES, "setcc")
        story = page.text("#details")
        self.assertIn("long long total = a + b;", story)
        self.assertRegex(story, r"Made from ?t\d+: i64 = add.*Expand: no register")
        self.assertEqual(mnemonics("#assembly .related"), ["sltu"])

        place = re.search(r"Pattern at (\S+\.td):(\d+), chapter 4\.2", story)
        lines = (INPUTS.parents[2] / "backend" / place[1]).read_text().splitlines()
        self.assertIn(" ".join(lines[int(place[2]) - 1].split()), story)

        page.click("#details .link", "i64 = add")
        self.assertEqual(page.step(), "initial")
        self.assertIn("i64 = add", page.text(f"{NODES}.selected"))

    def test_an_instruction_leads_back_to_its_source(self):
        page.open("tour", "function=divide")
        page.click("#assembly .row", "mult")
        self.assertIn("a / 7", page.text("#source .related"))
        self.assertIn("sdiv", page.text("#ir .related"))
        self.assertIn("sdiv", page.text(f"{NODES}.related"))

    def test_an_unknown_origin_is_admitted(self):
        page.open("tour", "function=call")
        page.click("#assembly .row", "addiu $sp, $sp, -")
        self.assertIn("prologepilog", page.text("#details"))
        self.assertIn("not recorded", page.text("#details"))
        self.assertFalse(page.all(f"{NODES}.related"))

    def test_the_keyboard_selects(self):
        page.open("tour", "function=divide")
        page.press(Keys.DOWN, Keys.DOWN, Keys.DOWN)
        self.assertIn("sdiv", page.text(f"{NODES}.selected"))
        page.press(Keys.ESCAPE)
        self.assertFalse(page.all(".related"))


class Tools(PageTest):
    def transform(self):
        return page.find("#columns svg").value_of_css_property("transform")

    def test_search_finds_a_node_of_another_step(self):
        page.open("tour", "function=add64")
        page.press("/", *"setult", Keys.ENTER)
        self.assertEqual(page.step(), "legalize-types")
        self.assertIn("setult", page.text(f"{NODES}.selected"))

    def test_a_link_restores_the_view(self):
        page.open("tour", "function=add64&step=isel")
        page.click(NODES, "SLTU")
        page.press("t", "f")
        seen = {self.transform()}
        frame = page.find("#columns .viewport")
        origin = ScrollOrigin.from_element(frame)
        page.actions().scroll_from_origin(origin, 0, -200).perform()
        page.wait(lambda: self.transform() not in seen)
        seen.add(self.transform())
        page.actions().drag_and_drop_by_offset(frame, 60, 40).perform()
        self.assertNotIn(self.transform(), seen)
        before = page.find(f"{NODES}.selected").rect

        page.visit(page.address_at_rest())
        self.assertEqual(page.step(), "isel")
        self.assertIn("SLTU", page.text(f"{NODES}.selected"))
        self.assertIn(": Register", page.text(NODES))
        after = page.find(f"{NODES}.selected").rect
        for side in before:
            self.assertAlmostEqual(before[side], after[side], delta=2)
        background = page.find("body").value_of_css_property("background-color")
        self.assertEqual(background, "rgba(17, 21, 28, 1)")

    def test_a_graph_is_saved_as_svg(self):
        page.open("tour", "function=divide")
        page.click(NODES, "sdiv")
        page.click("#export")
        saved = DOWNLOADS / "divide-entry-initial.svg"
        page.wait(lambda: saved.exists() and saved.stat().st_size)
        picture = ElementTree.parse(saved).getroot()
        self.assertIn("t4: sdiv", list(picture.itertext()))
        self.assertEqual(len(picture.findall(".//*[@fill='#ffe98a']")), 1)

    def test_two_cpus_stand_side_by_side(self):
        draw("cpus", "-O2", TOUR, "--function=add64", "--compare=-mcpu=cpu032I")
        page.open("cpus", "step=isel")
        page.click(NODES, "SLTU")
        self.assertIn("CMPU", page.text(".column:last-child .related"))
        page.click(".column:last-child .node", "CMPU")
        self.assertIn("cmpu", mnemonics("#assembly .related"))

    def test_a_chapter_that_lacks_something_is_compared_too(self):
        draw("chapters", TOUR, "--chapter=9.2", "--compare=--chapter=8.1", status=1)
        page.open("chapters")
        self.assertIn("a call needs chapter 9.2", page.text("#failure"))
        self.assertIn("CALL", page.text(".column:first-child"))
        page.choose("#run", "--chapter=9.2 --chapter=8.1")
        self.assertIn("@sum", page.text("#ir"))


class Limits(PageTest):
    def test_a_failure_opens_at_its_node(self):
        page.open(draw("stuck", "-O2", INPUTS / "unselectable.c", status=1))
        self.assertEqual(page.step(), "isel")
        self.assertIn("cannot select llvm.mips.modsub", page.text("#failure"))
        self.assertIn("llvm.mips.modsub", page.text(".selected[data-mark=failed]"))
        self.assertIn("saturate(product, 5)", page.text("#source .related"))

    def test_a_large_graph_is_text_that_still_works(self):
        page.open(draw("text", "-O2", TOUR, "--function=add64", "--max-nodes=3"))
        self.assertRegex(page.text("#columns .note"), r"--lines \d+-\d+")
        page.click("#columns .row", "i64 = add")
        self.assertIn("a + b", page.text("#source .related"))

    def test_a_deep_graph_opens_on_its_first_nodes(self):
        lines = [f"g[{i}] = f(g[{i * 7}] + a * {i});" for i in range(18)]
        Path("deep.c").write_text(f"int g[200]; int f(int a) {{ {''.join(lines)} }}")
        page.open(draw("deep", "-w", "deep.c"), "step=isel")
        page.click(NODES, "EntryToken")
        self.assertRegex(page.text(NODES), r"i32 t\d+ .*: LD")  # A far operand.

    def test_names_stay_text(self):
        page.open(draw("names", INPUTS / "names.ll"))
        for _ in page.all("#dag-steps button"):
            page.press(Keys.DOWN, Keys.RIGHT)
        page.press("/", *"script")
        self.assertIn("</script><script>document.title", page.text("#details"))
        self.assertIn("<img src=x onerror=alert(1)>", page.text("#flow"))
        self.assertEqual((len(page.all("script")), page.all("img")), (2, []))
        self.assertNotEqual(page.browser.title, "ran")


if __name__ == "__main__":
    unittest.main()
