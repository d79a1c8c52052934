"""General screens that know no game: messages, forms, lists, pagers and the file picker."""
