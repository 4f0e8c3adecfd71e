"""The `realm` program."""

from realm.terminal import garbage


def run() -> None:
    # Before click is imported.
    garbage.put_off()
    from realm.cli import main

    main(prog_name="realm")


if __name__ == "__main__":
    run()
