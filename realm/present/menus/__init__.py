"""The menus, as screens. They do no I/O: they are handed saves, packs and deck files."""
