"""The words of the browser's own controls, so that its code holds no sentence."""

WORDS = {
    "title": "Realm",
    "lost": "The connection to the game is lost. Every move that was answered is saved.",
    "expired": "This address is out of date. Open the one that realm web has printed.",
    "retry": "Try again",
    "close": "Close",
    "more": "More",
    "zoom_in": "Zoom in",
    "zoom_out": "Zoom out",
    "log": "Journal",
    "panel_map": "Map",
    "panel_hero": "Hero",
    "panel_gear": "Gear",
    "panel_company": "Company",
    "panel_hand": "Hand",
    "panel_goals": "Goals",
    "panel_quests": "Quests",
    "panel_tally": "Tally",
    "panel_nemesis": "Nemesis",
}
