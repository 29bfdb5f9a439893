def : Define<"max_tile", "64">;
