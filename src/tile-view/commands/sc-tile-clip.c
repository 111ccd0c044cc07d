#include "tile-view/commands/sc-tile-clip.h"

#include "tile/io/sc-tile-io.h"

#define MIME_TYPE "application/x-starchart-tiles"

static void
on_written (GObject *stream, GAsyncResult *result, gpointer serializer)
{
  GError *error = NULL;

  if (g_output_stream_splice_finish (G_OUTPUT_STREAM (stream), result, &error) < 0)
    gdk_content_serializer_return_error (serializer, error);
  else
    gdk_content_serializer_return_success (serializer);
}

static void
serialize (GdkContentSerializer *serializer)
{
  const ScTileMap *clip = g_value_get_boxed (gdk_content_serializer_get_value (serializer));
  GCancellable *cancellable = gdk_content_serializer_get_cancellable (serializer);
  GError *error = NULL;
  g_autoptr (GBytes) bytes =
    sc_tile_map_serialize (clip, NULL, SC_TILE_SYNTAX_XML, cancellable, &error);

  if (bytes == NULL)
    {
      gdk_content_serializer_return_error (serializer, error);
      return;
    }

  g_autoptr (GInputStream) source = g_memory_input_stream_new_from_bytes (bytes);

  g_output_stream_splice_async (gdk_content_serializer_get_output_stream (serializer), source,
                                G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE,
                                gdk_content_serializer_get_priority (serializer), cancellable,
                                on_written, serializer);
}

static void
on_read (GObject *stream, GAsyncResult *result, gpointer deserializer)
{
  GError *error = NULL;
  ScTileMap *clip = NULL;

  if (g_output_stream_splice_finish (G_OUTPUT_STREAM (stream), result, &error) >= 0)
    {
      g_autoptr (GBytes) bytes =
        g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream));

      clip = sc_tile_map_parse (bytes, NULL, NULL, NULL, &error);
    }

  if (clip == NULL)
    {
      gdk_content_deserializer_return_error (deserializer, error);
      return;
    }

  g_value_take_boxed (gdk_content_deserializer_get_value (deserializer), clip);
  gdk_content_deserializer_return_success (deserializer);
}

static void
deserialize (GdkContentDeserializer *deserializer)
{
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();

  g_output_stream_splice_async (
    memory, gdk_content_deserializer_get_input_stream (deserializer),
    G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE | G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
    gdk_content_deserializer_get_priority (deserializer),
    gdk_content_deserializer_get_cancellable (deserializer), on_read, deserializer);
}

static void
register_formats (GType type)
{
  gdk_content_register_serializer (type, MIME_TYPE, serialize, NULL, NULL);
  gdk_content_register_deserializer (MIME_TYPE, type, deserialize, NULL, NULL);
}

typedef ScTileMap ScTileClip;

G_DEFINE_BOXED_TYPE_WITH_CODE (
  ScTileClip, sc_tile_clip, sc_tile_map_copy, sc_tile_map_free, register_formats (g_define_type_id))
