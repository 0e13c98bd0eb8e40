//! Reads all that a database holds, so that it can be compared from before an upgrade to after.

use std::collections::BTreeMap;
use std::path::Path;

use rusqlite::Connection;
use rusqlite::types::Value;

/// Each table's name, and its columns with commas between them.
///
/// What a migration rewrites or recounts is left out. Playing on from the recorded chat shows that
/// the games are whole, and `store/upgrade_tests.rs` checks each part. A reward's next look is left
/// out too, since the command that upgrades a database here brings that forward.
const TABLES_AND_COLUMNS: &str = "
    SELECT tables.name, group_concat(columns.name)
    FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
    WHERE tables.type = 'table' AND tables.name NOT IN ('sqlite_sequence', 'daily_records', 'races', 'racers', 'anonymous_finishes')
        AND (tables.name, columns.name) NOT IN
            (VALUES ('games', 'state'), ('games', 'history'), ('host', 'demo_shift'),
                ('players', 'has_solved'), ('players', 'last_variant'), ('rewards', 'due_at'))
    GROUP BY tables.name
";

pub type Row = Vec<Value>;

/// The tables and columns that a database had at one time.
#[derive(Debug, PartialEq)]
pub struct Schema {
    columns_by_table: BTreeMap<String, String>,
}

impl Schema {
    pub fn of(database: &Path) -> Self {
        let connection = Connection::open(database).unwrap();
        let mut statement = connection.prepare(TABLES_AND_COLUMNS).unwrap();

        let tables = statement.query_map([], |row| row.try_into()).unwrap();
        let columns_by_table = tables.map(Result::unwrap).collect();

        Self { columns_by_table }
    }

    /// Reads each table's rows. Tables and columns that have been added since are left out.
    pub fn read_rows(&self, database: &Path) -> BTreeMap<String, Vec<Row>> {
        let connection = Connection::open(database).unwrap();
        let mut rows_by_table = BTreeMap::new();

        for (table, columns) in &self.columns_by_table {
            let rows = query(&connection, &format!("SELECT {columns} FROM {table}"));
            rows_by_table.insert(table.clone(), rows);
        }

        rows_by_table
    }
}

fn query(connection: &Connection, sql: &str) -> Vec<Row> {
    let mut statement = connection.prepare(sql).unwrap();
    let width = statement.column_count();

    let read_row = |row: &rusqlite::Row| (0..width).map(|column| row.get(column)).collect();
    let rows = statement.query_map([], read_row).unwrap();

    rows.map(Result::unwrap).collect()
}
