"""GPU architectures: lists of them, the code that files hold for them, and what runs where."""
