select min(id) as id from tagged
