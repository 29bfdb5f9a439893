def : Define<"bank_count", "64">;
