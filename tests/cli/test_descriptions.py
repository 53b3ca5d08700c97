import json

import jsonschema
import yaml
from program import SHARED, SOURCE, ProgramTest, floats, found, release_only, statuses
from unity_files import NOWHERE, Control, Raw

CAT = """\
name: Cät
parameters:
  - name: 帽子
    type: Bool
    default: yes
  - {name: Fur-r, type: float, default: .5}
settings:
  - {machineName: 帽子, type: toggle}
  - {machineName: Fur, type: 2}
"""
FIGURES = ("budget", "demoted", "missing", "saveable", "parameters")


def figures(avatar):
    """A description holds neither a prediction's origins nor its range."""
    kept = {key: avatar[key] for key in FIGURES}
    kept["parameters"] = [item | {"origin": ""} for item in kept["parameters"]]
    return kept | {"budget": kept["budget"] | {"range": None}}


class Reading(ProgramTest):
    def test_yaml_as_people_save_it(self):
        clean = self.avatar(self.write("a.yaml", CAT))
        self.assertEqual((clean["name"], clean["missing"]), ("Cät", ["Fur-g", "Fur-b"]))
        self.assertEqual([parameter["default"] for parameter in clean["parameters"]], [1, 0.5])
        crlf = CAT.replace("\n", "\r\n")
        for content in (
            crlf.encode("utf-8-sig"),
            crlf.encode("utf-16"),
            CAT.rstrip(),
            "# Mine\r" + CAT.replace("\n", "\r"),
            CAT.replace("\n", "  \n\n"),
            f"# Mine\n---\n{CAT}---\n",
        ):
            self.assertEqual(figures(self.avatar(self.write("b.YML", content))), figures(clean), content)
            self.assertEqual(figures(self.avatar("-", stdin=(self.folder / "b.YML").read_bytes())), figures(clean))

    def test_json_with_comments_and_surrogates_on_standard_input(self):
        text = b'{"parameters": [ // Mine\n{"name": "\\ud83c\\udfa9", "type": 4}, {"name": 1.50, "type": "int"}]}'
        self.assertEqual(list(statuses(self.avatar("-", stdin=text))), ["🎩", "1.50"])

    def test_aliases_and_merges_are_followed(self):
        text = "parameters:\n- &bool {name: A, type: bool}\n- {<<: *bool, name: B}\n"
        self.assertEqual(self.avatar(self.write("a.yaml", text))["budget"]["bools"], 2)

    def test_each_slip_gets_its_line_cause_and_cure(self):
        one = "parameters:\n- name: A\n  type: int\n"
        for name, content, says in (
            ("a.yaml", one + "  defualt: 1\n", ["a.yaml:4", 'Did you mean "default"']),
            ("a.yaml", one + "  name: B\n", ["a.yaml:4", "twice", "dash"]),
            ("a.yaml", one + "- name: null\n  type: int\n", ["a.yaml:4", "Quote"]),
            ("a.yaml", one + "- {name: B, type: float, default: 0,5}\n", ["a.yaml:4", "point"]),
            ("a.yaml", one + "- {name:B, type: int}\n", ["a.yaml:4", "space after the colon"]),
            ("a.yaml", one + "- name: B\n\ttype: int\n", ["a.yaml:5", "tabs"]),
            ("a.yaml", one + "settings: [{machineName: A, type: Colour}]\n", ["a.yaml:4", '"Color"']),
            ("a.yaml", one + "---\n" + one, ["a.yaml:5", "one document"]),
            ("a.yaml", one + "<<<<<<< HEAD\n- x\n=======\n", ["a.yaml:4", "merge conflict"]),
            ("a.yaml", "parameters: [{name: Größe, type: int}]".encode("cp1252"), ["a.yaml:1", "UTF-8"]),
            ("a.yaml", "name: Fox\n", ['"parameters" is missing']),
            ("a.yaml", "schemaVersion: 2\nnew: 1\n", ["schemaVersion 2", "Update"]),
            ("a.yaml", "", ["empty"]),
            ("a.json", '{"parameters": [\n{"name": "A", "type": 3},\n]}', ["a.json:3", "comma"]),
            ("a.json", '{"parameters": [\n{"name": "A", "type": 7\n}]}', ["a.json:2", "float, int"]),
            ("a.json", '{"parameters": [', ["cut short"]),
            ("a.json", '{"parameters": []}'.encode("utf-16"), ["UTF-16", "--output"]),
        ):
            with self.subTest(content):
                self.refused(self.write(name, content), says=says)

    def test_brackets_in_names_and_comments_do_not_count_as_nesting(self):
        rows = (
            "- name: a%d [x\n  type: bool # [\n- {name: \"\\\"[%d\", type: bool}\n- {name: 'it''s [%d', type: bool}\n"
        )
        text = "parameters:\n" + "".join(rows % (i, i, i) for i in range(300))
        self.assertEqual(self.avatar(self.write("a.yaml", text))["budget"]["used"], 900)

    def test_limits(self):
        levels = ["a0: &a0 [x, x, x, x, x, x, x, x, x, x]"]
        levels += [f"a{i}: &a{i} [{', '.join([f'*a{i - 1}'] * 10)}]" for i in range(1, 12)]
        self.refused(self.write("a.yaml", "\n".join(levels)), says=["aliases", "16 MiB"])
        self.refused(self.write("a.yaml", "parameters:\n" + "- " * 300 + "x"), says=["256"])
        self.refused("-", stdin=b" " * (16 * 2**20 + 1), says=["16 MiB"])
        self.refused(
            self.write("a.json", '{"parameters": [], "settings": [' + "{}," * 100_000 + "{}]}"), says=["100000"]
        )


class Schema(ProgramTest):
    schema = json.loads((SOURCE / "docs/description.schema.json").read_text())

    def test_it_accepts_the_samples_and_an_export(self):
        for sample in SOURCE.glob("samples/*.aas.*"):
            jsonschema.validate(yaml.safe_load(sample.read_text()), self.schema)
        jsonschema.validate(self.json("export", "samples/FoxProject/Assets/Fox/Arctic.prefab", cwd=SOURCE), self.schema)

    def test_it_rejects_what_the_program_rejects(self):
        for wrong in ({}, {"parameters": [{"name": "A", "type": "flaot"}]}, {"parameters": [], "menu": []}):
            self.assertFalse(jsonschema.Draft7Validator(self.schema).is_valid(wrong))
            self.aaslint(self.write("a.json", json.dumps(wrong)), code=2)


class Export(ProgramTest):
    def test_odd_names_survive_every_route(self):
        names = ["", "~", "Off", "1e3", "#x", "a: b", 'q"\\', " pad ", "帽子🎩", "line\nbreak", "\x85\xa0", "-r", "[x]"]
        controller = self.project.controller("C.controller", dict.fromkeys(names, "bool") | {"Far": "float=Infinity"})
        controller.state(motion=NOWHERE)
        menu = [*map(Control, names), Control("Fur", "Color", Raw("{r: 1, g: 0.25, b: 0, a: 1}"))]
        self.project.avatar("Fox", controller, menu)
        wanted = figures(self.avatar("P"))
        self.assertFalse(wanted["budget"]["exact"])
        for form in ("yaml", "json"):
            piped = self.aaslint("export", "P", "--format", form)
            self.assertTrue(piped.isascii())
            self.assertEqual(figures(self.avatar(self.write(f"a.{form}", piped))), wanted)
            self.aaslint("export", "P", "--output", f"b.{form}")
            self.assertIn("帽子🎩", (self.folder / f"b.{form}").read_text())
            self.assertEqual(figures(self.avatar(f"b.{form}")), wanted)
        as_powershell_saves = self.aaslint("export", "P").replace("\n", "\r\n").encode("utf-16")
        self.assertEqual(figures(self.avatar(self.write("c.yaml", as_powershell_saves))), wanted)

    def test_it_wants_one_readable_avatar(self):
        for name in ("Fox", "Cat"):
            self.project.avatar(name, self.project.controller(f"{name}.controller", floats(1)))
        self.refused("export", "P", says=["Cat", "Fox", "--avatar"])
        self.assertEqual(self.json("export", "P", "--avatar", "Cat")["name"], "Cat")
        self.write("P/Assets/Cat.controller", "")
        self.assertEqual(self.aaslint("export", "P/Assets/Cat.prefab", code=2), "")


@release_only
class Corpus(ProgramTest):
    def setUp(self):
        super().setUp()
        self.corpus = SHARED / "corpus"
        if not self.corpus.exists():
            self.skipTest("there is no corpus")

    def test_every_export_gives_its_controllers_figures(self):
        compared = 0
        for project in (self.corpus / table.stem for table in self.corpus.glob("expected/*.json")):
            for avatar in self.json(".", "--project", ".", "--controllers", cwd=project, code=(0, 1, 2))["avatars"]:
                for form in ("yaml", "json") if avatar["verdict"] != "incomplete" else ():
                    chosen = (avatar["source"], "--avatar", avatar["name"], "--project", ".")
                    text = self.aaslint("export", *chosen, "--format", form, cwd=project)
                    self.assertEqual(figures(self.avatar("-", stdin=text.encode())), figures(avatar), avatar["source"])
                    compared += 1
        self.assertGreater(compared, 400)

    def test_no_prefab_or_scene_is_unreadable(self):
        self.assertEqual(found(self.json(".", cwd=self.corpus, code=2), "unreadable-file"), [])
