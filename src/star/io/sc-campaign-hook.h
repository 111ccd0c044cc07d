/* Stands in for the campaign in a build without it. */

#pragma once

#if __has_include("star/io/sc-campaign-xml.h")
#include "star/io/sc-campaign-xml.h"
#else
#if __has_include("star/campaign/sc-campaign.h")
#include "star/campaign/sc-campaign.h"
#else
#include "base/sc-xml.h"
#include "star/model/sc-star-map.h"
typedef struct _ScCampaign {
  guint turn;
} ScCampaign;
static inline ScCampaign *
sc_campaign_copy (const ScCampaign *self)
{
  return g_memdup2 (self, sizeof *self);
}
static inline void
sc_campaign_free (ScCampaign *self)
{
  g_free (self);
}
static inline gsize
sc_campaign_get_size (const ScCampaign *self)
{
  return sizeof *self;
}
static inline gboolean
sc_campaign_note_edit (ScCampaign *self, const ScStarMap *edited, GError **error)
{
  return TRUE;
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ScCampaign, sc_campaign_free)
#endif
#include "base/sc-xml.h"
static inline void
sc_campaign_write_xml (const ScCampaign *self, const ScStarMap *map, GString *out)
{
  g_assert_not_reached ();
}
static inline ScCampaign *
sc_campaign_read_xml (ScXmlReader *reader, const ScStarMap *map)
{
  sc_xml_reader_fail (reader, "This build has no campaigns");
  return NULL;
}
#endif
