"""Uses the HTML report as an auditor would, in Chromium.

usage: page_test.py BINARY FOLDER

The reports, and a screenshot of each state, stay in FOLDER.
"""
import json
import os
import re
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

from chromium import Browser

PROJECT = Path(__file__).resolve().parents[2]
BINARY, FOLDER = (Path(word).resolve() for word in sys.argv[1:3])
ROOTS = 30
POLICY = """pack p
rule private "Databases are private" {
  meta controls = ["fsbp:RDS.2"]
  help "Set public to false."
  for db in resources("t_db")
  forbid db.values.public
  message "it is public"
}
rule tagged "Databases have an owner" {
  severity warning
  meta controls = ["fsbp:RDS.19"]
  help "Add an owner."
  for db in resources("t_db")
  require false
  message "it has no owner <script>document.title = 1</script>"
}
rule named "Resources have names" {
  meta controls = ["own:1"]
  for r in resources()
  require r.name != ""
}
rule planned "Changes have addresses" {
  for change in changes()
  require change.address != ""
}
"""
MANY = """pack p
rule many "Many" {
  help "Have fewer."
  for i in range(50)
  for j in range(1000)
  require false
  message "item ${i}-${j}"
}
"""
CONFIGURATION = """policies: [p.rules]
waivers:
  - rule: p.private
    root: roots/r03
    reason: The migration to the private network is scheduled for the spring
    owner: platform-engineering
    expires: 2999-01-01
"""
# Words that a line break splits, among those short enough to fit.
BROKEN_WORDS = """[...document.querySelectorAll("#waivers td, #inputs td, .item, .head")]
  .flatMap((element) => [...element.querySelectorAll("*"), element])
  .filter((element) => element.checkVisibility())
  .flatMap((element) => [...element.childNodes]).filter((node) => node.nodeType === Node.TEXT_NODE)
  .flatMap((node) => [...node.data.matchAll(/\\b\\w{2,30}\\b/g)].filter((word) => {
    const range = new Range();
    range.setStart(node, word.index);
    range.setEnd(node, word.index + word[0].length);
    return new Set([...range.getClientRects()].map((rect) => rect.top)).size > 1;
  }).map(String))"""


def write(name: str, text: str) -> None:
    (FOLDER / name).parent.mkdir(parents=True, exist_ok=True)
    (FOLDER / name).write_text(text)


def report(name: str, *words: object) -> str:
    done = subprocess.run([BINARY, *map(str, words), "--format=html", f"--output={name}.html"],
                          cwd=FOLDER, env=os.environ | {"SOURCE_DATE_EPOCH": "1800000000"})
    assert done.returncode == 1
    return (FOLDER / f"{name}.html").as_uri()


def write_repository() -> None:
    """Each root has two databases without an owner. In r03 and r20, that of svc_7 is public."""
    write(".git/HEAD", "")
    write("p.rules", POLICY)
    write("many.rules", MANY)
    write("many.yaml", "policies: [many.rules]\n")
    write(".tfverdict.yaml", CONFIGURATION)
    write("db/main.tf",
          'variable "public" {}\nresource "t_db" "customer_orders_primary_replica" {\n'
          "  public = var.public\n}\n")
    for number in range(ROOTS):
        calls = {"svc_7": number in (3, 20), "svc_70": False}
        write(f"roots/r{number:02}/main.tf", "".join(
            f'module "{name}" {{\n  source = "../../db"\n  public = {json.dumps(public)}\n}}\n'
            for name, public in calls.items()))
    shutil.copy(PROJECT / "corpus/plans/aws-update/plan.json", FOLDER / "roots/plan.json")


class Page(unittest.TestCase):
    browser: Browser
    audit: str

    @classmethod
    def setUpClass(cls) -> None:
        write_repository()
        cls.audit = report("audit", "audit", "roots")
        cls.browser = Browser(FOLDER / "profile")
        cls.addClassCleanup(cls.browser.close)

    def setUp(self) -> None:
        self.browser.call("Emulation.setScriptExecutionDisabled", value=False)
        self.browser.call("Emulation.setEmulatedMedia", media="", features=[])
        self.browser.resize(1200, 800)
        self.browser.open(self.audit)

    def tearDown(self) -> None:
        self.browser.screenshot(FOLDER / f"{self._testMethodName.removeprefix('test_')}.png")
        self.assertEqual(self.browser.seen("Runtime.exceptionThrown"), [])
        self.assertEqual(len(self.browser.seen("Network.requestWillBeSent")), 1)

    def shown(self, section: str = "findings") -> list[str]:
        return list(self.browser.value(
            f"[...document.querySelectorAll('#{section} .item')]"
            ".filter((item) => item.checkVisibility()).map((item) => item.textContent)"))

    def field(self, name: str) -> str:
        return f"document.querySelector('[name={name}]')"

    def choose(self, name: str, value: str) -> None:
        field = self.field(name)
        self.browser.value(f"{field}.focus(); {field}.value = '{value}';"
                           f"{field}.dispatchEvent(new Event('input', {{bubbles: true}}))")
        self.browser.settle()

    def click(self, selector: str) -> None:
        self.browser.navigate_within(f"document.querySelector({json.dumps(selector)}).click()")

    def in_sight(self, selector: str) -> bool:
        return bool(self.browser.value(
            f"(({{top, bottom}}) => top >= 0 && top < bottom && bottom <= innerHeight)("
            f"document.querySelector({json.dumps(selector)}).getBoundingClientRect())"))

    def text(self, selector: str) -> str:
        return str(self.browser.value(f"document.querySelector('{selector}').textContent"))

    def test_first_screen(self) -> None:
        self.assertEqual(self.text("h1"), "Blocked 1 finding blocks")
        self.assertEqual(self.text("time"), "2027-01-15")
        self.assertRegex(self.text(".chart"), r"^\s*p.private1 blocking of 2")
        self.assertIn("aws_security_group.web forced by name", self.text(".destroyed"))
        self.assertTrue(self.in_sight("#inputs .item"))
        self.assertIn("blocked roots/r20", self.shown("inputs")[0])

    def test_filters(self) -> None:
        self.choose("result", "blocked")
        self.assertEqual(len(self.shown("inputs")), 1)
        self.choose("find", "module.svc_7")
        self.assertEqual(len(self.shown()), ROOTS + 2)
        self.choose("find", "OWNER svc_70")
        self.assertEqual(len(self.shown()), ROOTS)
        self.choose("find", "")
        self.choose("control", "fsbp:RDS.2")
        self.assertEqual(len(self.shown()), 2)
        self.choose("status", "waived")
        self.assertIn("roots/r03", "".join(self.shown()))
        self.assertEqual(len(self.shown()), 1)

    def test_blocking_follows_fail_on(self) -> None:
        self.browser.open(report("strict", "audit", "roots", "--fail-on=warning"))
        self.click(".legend a")
        self.assertEqual(len(self.shown()), 2 * ROOTS + 1)

    def test_links_and_back(self) -> None:
        self.click("#inputs .item a")
        self.assertEqual(len(self.shown()), 3)
        self.assertTrue(self.in_sight("#findings h2"))
        self.choose("status", "blocking")
        link = self.browser.value("location.href")
        self.browser.navigate_within("history.back()")
        self.assertEqual(self.browser.value(f"{self.field('status')}.value"), "")
        self.assertEqual(len(self.shown()), 3)
        self.browser.open(link)
        self.assertEqual(len(self.shown()), 1)

    def test_back_from_another_page(self) -> None:
        self.choose("status", "waived")
        self.browser.open((FOLDER / "p.rules").as_uri())
        entries = self.browser.call("Page.getNavigationHistory")["entries"]
        self.browser.events.clear()
        self.browser.call("Page.navigateToHistoryEntry", entryId=entries[-3]["id"])
        while not self.browser.seen("Page.frameStoppedLoading"):
            self.browser.receive()
        self.assertEqual(self.browser.value(f"{self.field('status')}.value"), "waived")
        self.assertRegex("|".join(self.shown()), r"^[^|]*roots/r03[^|]*$")
        self.browser.open(self.browser.value("location.href"))

    def test_link_to_a_finding(self) -> None:
        self.browser.open(self.browser.value(
            "document.querySelector('[data-status=warning] .item:nth-child(45) a').href"))
        self.browser.settle()
        self.assertTrue(self.in_sight(":target"))
        self.assertTrue(self.in_sight("[data-status=warning] .remedy"))

    def test_keyboard(self) -> None:
        self.browser.value(f"{self.field('find')}.focus()")
        self.browser.press("Tab", 9)
        self.browser.press("ArrowDown", 40)
        self.assertEqual(self.browser.value("location.hash"), "#status=blocking")
        while self.browser.value("document.activeElement.tagName") != "SUMMARY":
            self.browser.press("Tab", 9)
        self.browser.press("Enter", 13, "\r")
        self.assertEqual(self.shown(), [])

    def test_rules_and_controls(self) -> None:
        self.choose("find-control", "fsbp:RDS.2")
        self.assertRegex(self.shown("controls")[0], r"^blocking fsbp:RDS.2 p.private")
        self.choose("find-rule", "passed")
        planned, named = self.shown("rules")[-2:]
        self.assertIn("p.named", named)
        self.assertRegex(planned, f"skipped for {ROOTS} inputs: needs a plan roots/r00, ")

    def test_controls_that_no_rule_covers(self) -> None:
        self.choose("find-control", "fsbp:RDS.3")
        self.assertEqual(self.shown("controls"), ["RDS.3"])
        self.choose("find-control", "")
        self.choose("control-result", "no selected rule")
        self.assertIn("IAM.1", self.shown("controls"))
        self.assertNotIn("RDS.2", self.shown("controls"))
        self.browser.value("document.querySelector('#controls').scrollIntoView()")

    def test_changes_in_the_dark(self) -> None:
        self.browser.call("Emulation.setEmulatedMedia",
                          features=[{"name": "prefers-color-scheme", "value": "dark"}])
        self.click("[href='#action=replace']")
        [change] = self.shown("changes")
        self.assertIn('name "old" "web" forces the replacement', change)
        self.assertEqual(self.browser.value("getComputedStyle(document.body).backgroundColor"),
                         "rgb(18, 22, 28)")

    def test_printing(self) -> None:
        def pages() -> int:
            return len(re.findall(rb"/Type /Page\b", self.browser.print()))

        whole = pages()
        self.browser.call("Emulation.setEmulatedMedia", media="print")
        self.assertEqual(len(self.shown("rules")), 4)
        self.browser.call("Emulation.setEmulatedMedia", media="")
        self.choose("status", "blocking")
        self.assertLess(pages(), whole)
        self.browser.call("Emulation.setEmulatedMedia", media="print")
        self.assertEqual(len(self.shown()), 1)
        self.assertEqual(self.shown("rules"), [])
        self.assertIn("1 of 62 match status", self.browser.value("document.body.innerText"))
        self.browser.value("document.querySelector('#findings').scrollIntoView()")

    def test_phone(self) -> None:
        self.browser.resize(390, 800)
        self.choose("input", "roots/r03")
        self.browser.screenshot(FOLDER / "phone_findings.png")
        self.assertEqual(self.browser.value(BROKEN_WORDS), [])
        self.assertTrue(self.browser.value(
            "[document.documentElement, ...document.querySelectorAll('.scroll')]"
            ".every((box) => box.scrollWidth <= box.clientWidth)"))
        self.browser.value("document.querySelector('nav [href=\"#waivers\"]').click()")
        self.assertLess(self.browser.value("document.querySelector('#waivers').offsetHeight"), 300)
        self.assertEqual(len(self.shown()), 3)

    def test_without_scripts(self) -> None:
        self.browser.call("Emulation.setScriptExecutionDisabled", value=True)
        self.browser.open(f"{self.audit}#warning-p.tagged")
        self.assertFalse(self.browser.value("document.forms[0].checkVisibility()"))
        self.assertEqual(len(self.shown()), 2 * ROOTS + 1)

    def test_many_findings(self) -> None:
        self.browser.open(report("many", "check", "roots/r00", "--config=many.yaml")
                          + "#find=item")
        self.browser.settle()
        self.assertIn("50000 of 50000", self.text("#findings .matches"))
        laid_out = self.browser.value(
            "[...document.querySelectorAll('#findings .rows > :first-child')]"
            ".filter((item) => item.checkVisibility({contentVisibilityAuto: true})).length")
        self.assertLess(laid_out, 10)
        self.choose("find", "49-99")
        self.assertEqual([text.split() for text in self.shown()], [["#", "item", "49-99"]])


unittest.main(argv=[sys.argv[0], *sys.argv[3:]])
