"""The last steps in making the OpenAPI schema. settings.py names them as hooks."""
