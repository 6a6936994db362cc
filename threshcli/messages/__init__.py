"""What threshcli remarks on. Events store a code and its facts; the English is written here."""
