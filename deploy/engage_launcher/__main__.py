from engage_launcher.cli import main

main()
