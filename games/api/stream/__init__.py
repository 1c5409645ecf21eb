"""Server-Sent Events. Django opens a stream; the hub keeps it up with no thread or connection."""
