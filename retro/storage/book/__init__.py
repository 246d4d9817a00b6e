"""The book keeps every game that is played, so that none is lost and none is counted twice.

Say that Ann deals a hole of Golf on her laptop. The hole becomes a record with a random id, and
after each move the whole record is saved in GOLFPLAY.SAV, as a `SavedGame`. When she ends it at 7,
it is copied to GOLFLAST.SAV too. Every twenty games those two small files are emptied into the
archive, and each hole leaves a `Result` there: one short row, such as "this id, ended, score 7".
The moves of very old games are dropped in the end, but the rows never are.

No total is ever stored. Her statistics are worked out from the rows each time that she looks.
So when she imports a zip from her phone, or from last month, the book need only take the union of
both sets of games and rows, by id. If both have the same game, the copy of higher `priority` stays.
A second window, a sync tool's conflict copy and an earlier release's files are joined likewise.

`book.py` is the way in. docs/formats.md has the bytes.
"""
