// The tables, as the list of migrations that made them.
#pragma once

#include "tools/server/db/db.h"

// Runs those that the database lacks, all or none. Refuses a database that a newer server has migrated.
bool schema_migrate(db *link, diag_list *problems);

// Fails the transaction if a newer server has migrated the database since.
void schema_confirm(db *link);
