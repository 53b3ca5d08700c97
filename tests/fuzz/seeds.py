"""seeds.py FOLDER: writes seeds for the unity_text target, of what the samples lack."""

import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "cli"))
from unity_files import Project  # noqa: E402
from vrchat_files import Prefab, control, row  # noqa: E402


def linked(project: Project) -> str:
    """The target finds a file by the last digit of a GUID, so the links are renumbered."""
    metas = sorted(project.assets.rglob("*.meta"))
    text = "".join(meta.with_suffix("").read_text() for meta in metas)
    for index, meta in enumerate(metas):
        guid = meta.read_text().split()[3]
        text = text.replace(guid, f"{guid[:-1]}{index}")
    return text


def vrchat_avatar(project: Project, tool: str) -> None:
    controller = project.controller("FX.controller", {"Hat": "bool", "Coat": "int"})
    controller.state(when=[("Hat", "if", 0), ("Coat", "=", 1)])
    fx, fox = controller.save(), Prefab(project, "Fox")
    fox.descriptor({"Hat": "bool", "Coat": "int"}, [control("Hat", "Hat"), control("Coat", "Coat", value=2)], fx=fx)
    changes = []
    if tool == "vrc3cvr":
        fox.converter()
        fox.receiver("Nose", "Hat")
    elif tool == "modular_avatar":
        fox.merge("Outfit", fx, row("Hat", "bool", internalParameter=1))
        fox.toggle("Outfit/Lamp", "Outfit")
    else:
        fox.fury("Fan", "FullController", controllers=[{"controller": {"objRef": fx}, "type": 5}], globalParams=["H*"])
        toggle = fox.fury("Scarf", "Toggle", name="Wear/Scarf", slider=0)
        changes = [(toggle, "managedReferences[41].name", "Tie"), (toggle, "managedReferences[5]", "A N.Toggle")]
    variant = project.hierarchy("Variant.prefab")
    variant.instance(fox.save(), "Variant", others=changes)
    variant.save()


for name in ("vrc3cvr", "modular_avatar", "vrcfury"):
    with tempfile.TemporaryDirectory() as scratch:
        vrchat_avatar(seed := Project(Path(scratch)), name)
        Path(sys.argv[1], name).write_text(linked(seed))

# Long enough for the reader to pass over its keyframes.
curve = "  - curve:\n      m_Curve:\n" + "      - time: 0\n" * 300 + "    attribute: Hat\n    path: \n    classID: 95\n"
clip = f"%YAML 1.1\n--- !u!74 &7400000\nAnimationClip:\n  m_FloatCurves:\n{curve * 2}  m_Events: []\n"
Path(sys.argv[1], "long_clip").write_text(clip + "--- !u!43 &1\nMesh:\n" + "  data: 0\n" * 900)
