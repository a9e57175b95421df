-- The files that the database holds already.
select
    path,
    stamp,
    digest
from stored_sources
