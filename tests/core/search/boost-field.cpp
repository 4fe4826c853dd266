#include "boost-field.h"

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>
#include <vector>

using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, gint32,
                                                 boost::no_property, guint32, guint32>;

struct _BoostField
{
  Graph graph;
  std::vector<gint32> distances;
};

BoostField *
boost_field_new (const BoostArc *arcs, gsize n_arcs, gsize n_vertices)
{
  std::vector<std::pair<guint32, guint32>> ends;
  std::vector<gint32> weights;

  for (gsize i = 0; i < n_arcs; i++)
    {
      ends.emplace_back (arcs[i].from, arcs[i].to);
      weights.push_back (arcs[i].weight);
    }
  return new BoostField{ Graph (boost::edges_are_sorted, ends.begin (), ends.end (),
                                weights.begin (), n_vertices),
                         std::vector<gint32> (n_vertices) };
}

void
boost_field_free (BoostField *self)
{
  delete self;
}

const gint32 *
boost_field_search (BoostField *self, guint32 source)
{
  const auto distances = boost::make_iterator_property_map (
      self->distances.begin (), boost::get (boost::vertex_index, self->graph));

  boost::dijkstra_shortest_paths (
      self->graph, source,
      boost::weight_map (boost::get (boost::edge_bundle, self->graph)).distance_map (distances));
  return self->distances.data ();
}
