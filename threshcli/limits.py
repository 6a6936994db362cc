"""Input past these sizes is refused at once. All are well above real use."""

PROTOCOL_BYTES = 256 * 1024
LOCK_BYTES = 32 * 1024 * 1024
LINE_BYTES = 4 * 1024 * 1024
BLANK_LINES = 5_000_000  # in long runs; a spreadsheet can add a million
NESTING = 100  # of JSON values
WHOLE_BYTES = 512 * 1024 * 1024  # unpacked, of a file that is held whole
WHOLE_CELLS = 50_000_000
WHOLE_BRACKETS = 5_000_000  # the arrays and objects in a JSON object
SPARSE_CELLS = 5_000_000  # in the extent of a sheet that is under a tenth full
ID_BYTES = 1024
TITLE_LINES = 100
EXPRESSION_LENGTH = 1000
EXPRESSION_DEPTH = 40
CRITERIA = 50
RESAMPLES = 100_000
GROUPS = 1000
SUBGROUPS = 10_000  # of all --by columns and heads together
LABELS = 30_000
STEPS = 10_000_000
SUBJECTS = 10**15
