from program import SOURCE, ProgramTest, found


class Config(ProgramTest):
    def setUp(self):
        super().setUp()
        self.file = self.describe({"isLocal": "bool"}, {"FT/Jaw": "Slider", "Hat": "Toggle"}, "top/mid/a.aas.json")

    def levels(self, *arguments, **more):
        return {d["parameter"]: d["severity"] for d in self.avatar(self.file, *arguments, **more)["diagnostics"]}

    def test_severities_and_ignores(self):
        self.write("top/.aaslint.yaml", "severity: {missing-parameter: note, near-core-name: off}\n")
        self.assertEqual(self.levels(code=0), {"FT/Jaw": "note", "Hat": "note"})
        self.write("top/.aaslint.yaml", "ignore:\n- {rule: missing-parameter, parameters: [FT/*, is*]}\n")
        self.assertEqual(self.levels(code=1), {"Hat": "error", "isLocal": "warning"})

    def test_the_nearest_wins_alone_and_options_beat_it(self):
        self.write("top/.aaslint.yaml", "ignore: near-core-name\n")
        self.write("top/mid/.aaslint.yaml", "ignore: [missing-parameter]\nfail-on: warning\n")
        self.assertEqual(list(self.levels(code=1)), ["isLocal"])
        self.aaslint(self.file, "--fail-on=error")
        self.assertEqual(list(self.levels("--config", "top/.aaslint.yaml")), ["FT/Jaw", "Hat"])
        self.assertEqual(len(self.levels("--isolated")), 3)

    def test_excludes_apply_to_folders_and_not_to_named_files(self):
        self.describe({}, file="top/b.aas.json")
        self.assertEqual(list(self.avatars("top", "--exclude", "top/mid")), ["b"])
        self.assertEqual(list(self.avatars("top", "--exclude", "b.*")), ["a"])
        self.write("top/.aaslint.yaml", "exclude: [mid/*.json]\n")
        self.assertEqual(list(self.avatars("top")), ["b"])
        self.assertEqual(list(self.avatars(self.file)), ["a"])

    def test_external_names_count_as_written(self):
        self.project.controller("C.controller", {"Voice": "float", "Upright": "float"}).save()
        self.write("P/.aaslint.yaml", "external: [Vo*]\n")
        self.assertEqual(found(self.avatar("P"), "vrchat-leftover"), ["Upright"])

    def test_slips(self):
        for text, says in (
            ("max-bits: 5\nignores: []\n", [".aaslint.yaml:2", '"ignore"']),
            ("severity:\n  menu-typo: note\n", [".aaslint.yaml:2", '"menu-type"']),
            ("severity: {menu-type: warn}\n", ['"warning"']),
            ("max-bits: lots\n", ["whole number"]),
            ("ignore:\n- rule: menu-type\n  parameters: #Debug\n", ["quote"]),
        ):
            self.write("top/.aaslint.yaml", text)
            self.refused(self.file, says=says)
        self.refused(self.file, "--config", "absent.yaml", says=["absent.yaml"])

    def test_nothing_hides_what_was_not_read(self):
        self.write("P/Assets/C.controller", "")
        self.write(".aaslint.yaml", "severity: {unreadable-file: off}\nfail-on: never\n")
        entry = '{"source": "P/Assets/C.controller", "avatar": "C", "rule": "unreadable-file"}'
        self.write("base.json", f'{{"accepted": [{entry}]}}')
        avatar = self.avatar("P", "--ignore", "unreadable-file", "--baseline", "base.json", code=2)
        self.assertEqual(found(avatar, "unreadable-file"), [None])
        self.aaslint("P", "--write-baseline", "new.json", code=2)
        self.assertFalse((self.folder / "new.json").exists())


class Baselines(ProgramTest):
    def test_only_new_findings_fail_from_any_directory(self):
        self.describe({}, {"Old": "Toggle"}, "repo/a/fox.aas.json")
        self.aaslint("repo", "--write-baseline", "repo/base.json")
        (self.folder / "repo").rename(self.folder / "moved")
        self.describe({"Shift": "int"}, {"Old": "Toggle"}, "moved/a/fox.aas.json")
        self.assertEqual(self.avatar(".", "--baseline", "../base.json", cwd="moved/a", code=0)["hidden"], 1)
        self.describe({}, {"Old": "Toggle"}, "moved/a/cat.aas.json")
        avatars = self.avatars("moved", "--baseline", "moved/base.json", code=1)
        self.assertEqual([avatars[name]["verdict"] for name in ("cat", "fox")], ["problems", "ok"])

    def test_an_accepted_excess_may_shrink_but_not_grow(self):
        self.aaslint(self.describe({"A": "int"}), "--max-bits=10", "--write-baseline=base.json")
        self.aaslint(self.describe({"A": "int"}), "--max-bits=20", "--baseline=base.json")
        self.aaslint(self.describe({"A": "int", "B": "bool"}), "--max-bits=10", "--baseline=base.json", code=1)

    def test_a_wrong_file_is_refused(self):
        self.refused(self.describe({}), "--baseline", "a.json", says=["not a baseline"])


class StoredWithVersion1(ProgramTest):
    """The files in stored/ are as users keep them. They are never regenerated."""

    def stored(self, *arguments, **more):
        return self.avatar(*arguments, cwd=SOURCE / "tests/cli/stored/v1", **more)

    def test_a_description_under_its_config_and_baseline(self):
        avatar = self.stored("fox.aas.yaml", "--config", "config.yaml", "--baseline", "baseline.json", code=0)
        self.assertEqual((avatar["budget"]["used"], avatar["missing"]), (161, ["Eyes-r", "Eyes-g", "Eyes-b"]))
        self.assertEqual((avatar["hidden"], avatar["diagnostics"]), (3, []))

    def test_a_report(self):
        change = self.stored("diff", "report.json", "fox.aas.yaml", code=0)
        self.assertEqual([change[key] for key in ("bits", "added", "changed", "newlyMissing")], [0, [], [], []])
