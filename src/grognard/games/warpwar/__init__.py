"""WarpWar, and Eldon Tannish's last stand. The rules as played are in rules.md."""
