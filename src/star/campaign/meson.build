uses = [libs['star/model'], libs['document']]

sources = files(
  'sc-battle-result.c',
  'sc-battle.c',
  'sc-campaign.c',
  'sc-economy.c',
  'sc-fleet-edit.c',
  'sc-fleet.c',
  'sc-knowledge.c',
  'sc-ledger.c',
  'sc-log.c',
  'sc-map-change.c',
  'sc-movement.c',
  'sc-orders.c',
  'sc-player.c',
  'sc-rules.c',
  'sc-ship-class.c',
  'sc-shipyard.c',
  'sc-timeline.c',
  'sc-turn.c',
)
