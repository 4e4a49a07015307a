"""The wide cases. Each gives the arguments of a run at a scale, 1 or 10."""
from collections.abc import Callable
from pathlib import Path

from inputs import BENCH, Inputs, add_secrets, apply_changes, keep_state
from measure import Command, command

FORMATS = ["text", "json", "sarif", "junit", "markdown", "github", "gitlab", "html"]
POLICY = BENCH / "policy.rules"

BUCKETS = """\
locals {{
  names = toset(flatten([for a in range({tens}) : [for b in range(100) : "b-${{a}}-${{b}}"]]))
}}
resource "aws_s3_bucket" "b" {{
  for_each = local.names
  bucket   = each.key
}}
resource "aws_s3_bucket_versioning" "b" {{
  for_each              = aws_s3_bucket.b
  bucket                = each.value.id
  expected_bucket_owner = each.key
}}
"""

SPLAT = """\
resource "aws_subnet" "a" {{
  count      = {count}
  cidr_block = "10.0.0.0/24"
}}
resource "aws_ebs_volume" "a" {{
  count     = {count}
  encrypted = true
  tags      = {{ owner = element(aws_subnet.a[*].cidr_block, count.index) }}
}}
"""

LEVEL = """\
variable "name" {{ default = "top" }}
resource "aws_ebs_volume" "data" {{
  count     = 100
  encrypted = true
  tags      = {{ owner = var.name }}
}}
{call}"""


class Wide:
    def __init__(self, binary: Path, inputs: Inputs) -> None:
        self.binary = binary
        self.inputs = inputs

    def check(self, *words: str | Path, policy: Path = POLICY) -> Command:
        return command(self.binary, "check", "-p", policy, *words)

    def rule(self, name: str, *clauses: str) -> Path:
        body = "".join(f"  {clause}\n" for clause in clauses)
        return self.inputs.text(f"{name}.rules", f"pack wide\nrule {name} {{\n{body}}}\n")

    def buckets(self, count: int) -> Path:
        return self.inputs.text(f"buckets-{count}/main.tf",
                                BUCKETS.format(tens=count // 100)).parent

    def many_rules(self, count: int) -> Path:
        kinds = ["aws_instance", "aws_subnet", "aws_ebs_volume", "aws_sqs_queue", "aws_vpc"]
        return self.inputs.text(f"rules-{count}.rules", "pack wide\n" + "".join(
            f'rule r{n} {{\n  for r in resources("{kinds[n % len(kinds)]}")\n'
            f'  require r.values.tags["service"] != "retired-{n}"\n}}\n' for n in range(count)))

    def deep(self, scale: int) -> Command:
        depth = 6 * scale
        for level in reversed(range(depth)):
            call = f'module "m" {{\n  source = "../{level + 1}"\n  name = lower(var.name)\n}}\n'
            top = self.inputs.text(f"deep-{depth}/{level}/main.tf",
                                   LEVEL.format(call=call if level + 1 < depth else ""))
        return self.check(top.parent)

    def secrets(self, scale: int) -> Command:
        policy = self.rule("shown", "for r in resources()", 'require r.values.url == ""',
                           'message "${r.values.url} ${jsonencode(r.values["tags"])}"')
        return self.check(self.inputs.scaled(scale, self.inputs.edited(add_secrets)), policy=policy)

    def join(self, name: str, *clauses: str) -> Callable[[int], Command]:
        return lambda scale: self.check(self.buckets(2000 * scale), policy=self.rule(
            name, 'for b in resources("aws_s3_bucket")', *clauses))

    def findings(self, form: str) -> Callable[[int], Command]:
        return lambda scale: self.check(
            self.buckets(5000 * scale), "--format", form, policy=self.rule(
                "named", 'for b in resources("aws_s3_bucket")', 'require b.values.bucket == "x"'))

    def verify(self, scale: int) -> Command:
        plan, verdict = self.inputs.scaled(scale), self.inputs.folder / f"verdict-{scale}.json"
        policy = self.many_rules(10)
        self.check(plan, "--verdict", verdict, policy=policy).output()
        return Command(command(self.binary, "verify", verdict, plan, "-p", policy).words, (0,))

    def tests(self, scale: int) -> Command:
        text = POLICY.read_text() + "".join(
            f'test "t{n}" {{\n  source <<-EOT\n    resource "aws_ebs_volume" "v{n}" {{\n'
            f'      encrypted = false\n    }}\n  EOT\n  expect fail volume_encrypted\n}}\n'
            for n in range(200 * scale))
        return Command([str(self.binary), "test",
                        str(self.inputs.text(f"tests-{scale}/all.rules", text))], (0,))

    def cases(self) -> dict[str, tuple[str, Callable[[int], Command]]]:
        """By name: what the larger run works on, and the run."""
        inputs, check = self.inputs, self.check
        versioning = 'resources("aws_s3_bucket_versioning")'
        same_key = "v.values.expected_bucket_owner == b.values.bucket"
        refers = "refers(v.values.bucket, b)"
        return {
            "huge": ("520 MB plan JSON", lambda n: check(inputs.scaled(10 * n))),
            "no-ops": ("19,000 resources, 95% no-ops, with prior state",
                       lambda n: check(inputs.scaled(n, inputs.edited(apply_changes)))),
            "pretty": ("52 MB plan, indented", lambda n: check(inputs.scaled(n, indent=2))),
            "stdin": ("52 MB plan from a pipe",
                      lambda n: Command(check("-").words, piped=inputs.scaled(n))),
            "state": ("State of 19,000 resources",
                      lambda n: check("--state", inputs.scaled(n, inputs.edited(keep_state)))),
            "packs": ("52 MB plan, built-in packs",
                      lambda n: command(self.binary, "check", inputs.scaled(n))),
            "changing": ("The same, 95% no-ops, with prior state", lambda n: command(
                self.binary, "check", inputs.scaled(n, inputs.edited(apply_changes)))),
            "schema": ("52 MB plan with `--schema`",
                       lambda n: check(inputs.scaled(n), "--schema", inputs.schema())),
            "modules": ("Source, 1,000 module calls", lambda n: check(inputs.source(100 * n))),
            "splat": ("`element(x[*].a, count.index)`, 20,000 times", lambda n: check(
                inputs.text(f"splat-{n}/main.tf", SPLAT.format(count=2000 * n)).parent)),
            "deep": ("Modules 60 deep", self.deep),
            "referrers": ("`referrers` on 20,000 unknown ids", self.join(
                "referred",
                'require length(referrers(b, "aws_s3_bucket_versioning", "bucket")) > 0')),
            "join": ("`for` and `where ==`, 20,000 by 20,000", self.join(
                "joined", f"for v in {versioning}", f"where {same_key}", 'require v.name == "b"')),
            "join-for": ("The same as a `for` expression", self.join(
                "counted", f"require length([for v in {versioning} : v if {same_key}]) == 1")),
            "refers": ("`anytrue` of `refers`, 20,000 by 20,000", self.join(
                "paired", f"require anytrue([for v in {versioning} : {refers}])")),
            "secrets": ("19,000 secrets, each in a message", self.secrets),
            "rules": ("500 rules, 5 MB plan",
                      lambda n: check(inputs.plan(100), policy=self.many_rules(50 * n))),
            **{form: (f"50,000 findings as {form}", self.findings(form)) for form in FORMATS},
            "verify": ("`verify`, unsigned, 52 MB plan", self.verify),
            "test": ("`test`, 2,000 tests", self.tests),
            "lint": ("`lint`, 500 rules, AWS schema", lambda n: command(
                self.binary, "lint", self.many_rules(50 * n), "--schema", inputs.schema())),
        }
