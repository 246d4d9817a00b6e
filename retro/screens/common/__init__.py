"""What every game has, Solitude included: its session, History, the calendar and the manual."""
