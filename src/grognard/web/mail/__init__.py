"""The mailbox, a table's press, and the choice of notices."""
