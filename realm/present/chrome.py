"""The words of the browser's own controls, so that its code holds no sentence."""

WORDS = {
    "title": "Realm",
    "lost": "The connection to the game is lost. Every move that was answered is saved.",
    "expired": "This address is out of date. Open the one that realm web has printed.",
    "retry": "Try again",
    "close": "Close",
    "more": "Every other move",
    "zoom_in": "Zoom in",
    "zoom_out": "Zoom out",
    "whole_map": "Show the whole map",
    "find_hero": "Find the hero",
    "map_key": "A clearing's number is its danger. Arrows are unexplored exits.",
    "exit": "Unexplored exit",
    "path_closed": "closed today",
    "stale": "The game had already moved on, so that was not played.",
    "story": "The story so far",
    "news": "What has just happened",
    "page": "Page",
    "fighters": "Fighters",
    "table": "Table",
    "actions": "Actions",
    "tools": "Tools",
    "chosen": "Chosen card",
    "choose_move": "Choose a move, or a marked card or square.",
    "no_moves": "No move is open for this card.",
    "filter": "Search these",
    "type": "Type",
    "command": "Any command",
    "send": "Send",
    "menu": "Options",
    "saved_as": "Every move is saved, as",
    "keys": (
        "Keys: 1 to 9 take the numbered actions, and Enter the red one. / types a command, and"
        " Escape closes. On the map, the arrows pan, and + and - zoom."
    ),
    "skip": "Skip",
    "missed": "Miss",
    "fate_kept": "Here",
    "fate_unfit": "Does not fit",
    "fate_excess": "Too much",
    "credits": "Credits",
    "credit_icons": (
        "Icons made by Lorc, Delapouite, John Colburn, Felbrigg, John Redman, Carl Olsen, Sbed,"
        " PriorBlue, Willdabeast, Viscious Speed, Lord Berandas, Irongamer, HeavenlyDog, Lucas,"
        " Faithtoken, Skoll, Andy Meneely, Cathelineau, Kier Heyl, Aussiesim, Sparker, Zeromancer,"
        " Rihlsul, Quoting, Guard13007, DarkZaitzev, SpencerDub, GeneralAce135, Zajkonur, Catsu,"
        " Starseeker, Pepijn Poolman, Pierre Leducq, Caro Asercion, SeregaCthtuf and others, from"
        " game-icons.net, under the Creative Commons Attribution 3.0 licence"
        " (creativecommons.org/licenses/by/3.0). Realm recolours them."
    ),
    "credit_fonts": (
        "The fonts are IM Fell English, by Igino Marini, and Alegreya, by Juan Pablo del Peral"
        " of Huerta Tipográfica, both under the SIL Open Font License 1.1."
    ),
    "credit_code": "The page is drawn with Preact, Rough.js and Panzoom, under the MIT licence.",
    "licences": "Read the licences of the fonts and libraries",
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
# Those that speak of the game, and so take a pack's own words.
LABELS = {
    key: words
    for key, words in WORDS.items()
    if key.startswith("panel_") or key in ("find_hero", "map_key", "exit")
}
