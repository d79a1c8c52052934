"""The screens of Imperial Law."""
