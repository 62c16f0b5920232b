"""The geometry of shapes. It knows no card, and writes no markup."""
