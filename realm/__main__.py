from realm.cli import main

main(prog_name="realm")
