"""The adventure at the prompt."""

from realm.shell.render.adventure.presenter import AdventurePresenter

PRESENTER = AdventurePresenter
