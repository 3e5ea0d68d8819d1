fixtures:
  db:
    setup: shop_fixtures.open_shop
