// For users' files that include this name.
include "spyre/Retired.td"
