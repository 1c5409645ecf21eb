from django.dispatch import Signal

# Sent with `user` inside an erasure's transaction, while the account is locked and still has its
# names. Other apps remove what they hold on the user. If a receiver raises, nothing is erased.
erasing = Signal()

# Sent with `owner` and `name` before a chosen name is stored. The owner may not be saved yet.
# A receiver refuses the name by raising ValidationError.
name_chosen = Signal()
