plain_sight_dep = declare_dependency(sources: 'plain-sight.c', dependencies: maps_dep)
plain_cover_dep = declare_dependency(sources: 'plain-cover.c', dependencies: plain_sight_dep)
