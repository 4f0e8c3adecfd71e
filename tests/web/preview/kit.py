"""A small pack under preview, with no server and no watcher."""

import json

from realm.adventure.options import AdventureOptions
from realm.present.app.application import Application
from realm.present.app.lobby import Wishes
from realm.present.menus.staging import at_scene
from realm.storage.codec import stored
from realm.web.preview.library import EditedLibrary
from realm.web.preview.state import Preview
from tests.helpers import write_pack
from tests.web.kit import Visitor, words

LAND = """
[terrain.meadow]
name = "Meadow"

[region.pasture]
name = "Pasture"
terrain = "meadow"
copies = 9
clearings = { gate = 1, pond = 1 }
paths = [["gate", "pond"]]
exits = { n = "gate", s = "pond" }

[hero.carter]
name = "Carter"
strength = 1
agility = 1
wits = 1
hp = 12

[hero.clerk]
extends = "carter"
name = "Clerk"

[item.lamp]
name = "Lamp"
class = "1B"
slot = "head"
armor = 1

[monster.rat]
name = "Mill Rat"
text = "It is fat on flour."
danger = 1
damage = 1
hp = 9
"""
STORY = """
[counter.debt]
name = "Owed"
most = 3

[scene.sack]
name = "A Sack"
danger = 1
text = "It is flour."
do = ["gold 7"]
choices.keep = { text = "Keep it", says = "It is heavy.", do = ["count debt 2", "mark floury"] }
choices.poke = { text = "Poke it", do = ["summon rat", "later miller 1"] }

[scene.miller]
name = "The Miller"
if = ["seen sack", "count debt > 1"]
do = ["gold 1"]
text = [{ text = "He is at the well." }, { if = ["marked floury"], text = "He eyes your sleeve." }]
choices.settle = { text = "Settle up", if = ["chose sack.keep", "has lamp"], do = ["pay 50"] }
choices.hide = { text = "Hide", if = ["night"] }
choices.marry = { text = "Marry", do = ["ending mill"] }

[scene.notice]
name = "A Notice"
danger = 1
text = "Dear {who}: no hawkers."
cast.who = "hero"
do = ["gold 3"]

[ending.mill]
name = "The Mill"
text = "It is steady work."
won = true
"""
PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{0}"/>'


def mill(folder):
    write_pack(folder, LAND, pack_id="mill")
    (folder / "story.toml").write_text(STORY, encoding="utf-8")
    return folder


def rewrite(path, old, new):
    """As an editor saves: beside the file, and then over it."""
    text = path.read_text("utf-8")
    assert old in text
    (draft := path.with_name(f".{path.name}.new")).write_text(text.replace(old, new), "utf-8")
    draft.replace(path)


class Author(Visitor):
    def __init__(self, folder, scene=None, **wishes):
        self.folder, library = folder, EditedLibrary([str(folder)])
        if scene:
            wishes["options"] = at_scene(library.adventure(), AdventureOptions(), scene)
        self.application = Application(library, Wishes(seed=1, **wishes))
        self.preview = Preview(self.application, library)
        self.reply = self.ask({})

    def edit(self, old, new, file="story.toml"):
        rewrite(self.folder / file, old, new)
        return self.reload()

    def reload(self):
        self.preview.reload()
        self.preview.follower.flush()
        return self.status()

    def status(self):
        self.reply = self.ask({})
        return json.loads(json.dumps(self.preview.status()))

    def workshop(self, **request):
        answer = json.loads(json.dumps(self.preview.handle(request)))
        self.reply = self.ask({})
        return answer

    def shown(self):
        return words([self.reply["page"], self.reply["log"]])

    def state(self):
        return stored(self.application.session.game.state)
