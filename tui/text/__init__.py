"""All wording. Every sentence passes through a viewer's `Translator`."""
