"""What the bots make of each feature of the world, which importing this package declares."""

from importlib import import_module
from pkgutil import iter_modules

for _feature in iter_modules(__path__):
    import_module(f"{__name__}.{_feature.name}")
