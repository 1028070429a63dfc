# yaml-language-server: $schema=.workflow-blueprint.schema.json
type: blueprint
format: 2
kind: workflow
family: reorder-recipe-shortfall-aba3b3
complexity: medium

provenance:
  scenario: reorder everything for a recipe that the pantry is short of
  model: model-written
  prompt_version: fabd0571

name: reorder-recipe-shortfall
title: Reorder what the pantry lacks for a recipe
domain: household
tags: [pantry, cooking, ordering]

seed_sql: |-
  CREATE TABLE recipes (id INTEGER PRIMARY KEY, title TEXT NOT NULL, kept_in TEXT NOT NULL, archived INTEGER NOT NULL DEFAULT 0);
  CREATE TABLE pantry_items (id INTEGER PRIMARY KEY, name TEXT NOT NULL, grams_in_stock INTEGER NOT NULL, price_per_kg REAL NOT NULL);
  CREATE TABLE ingredients (id INTEGER PRIMARY KEY, recipe_id INTEGER NOT NULL REFERENCES recipes (id), item_id INTEGER NOT NULL REFERENCES pantry_items (id), grams_per_batch INTEGER NOT NULL);
  CREATE TABLE orders (id INTEGER PRIMARY KEY, item_id INTEGER NOT NULL REFERENCES pantry_items (id), grams INTEGER NOT NULL CHECK (grams > 0), status TEXT NOT NULL);
  CREATE TABLE subscriptions (item_id INTEGER NOT NULL REFERENCES pantry_items (id), grams INTEGER NOT NULL);
  CREATE TABLE equipment (recipe_id INTEGER NOT NULL REFERENCES recipes (id), utensil TEXT NOT NULL);
  CREATE TABLE reviews (recipe_id INTEGER NOT NULL REFERENCES recipes (id), person TEXT NOT NULL, remark TEXT NOT NULL);
  CREATE TABLE videos (title TEXT NOT NULL, channel TEXT NOT NULL, saved_on TEXT NOT NULL);
  CREATE TABLE freezer_meals (meal TEXT NOT NULL, frozen_on TEXT NOT NULL);
  CREATE TABLE chores (person TEXT NOT NULL, chore TEXT NOT NULL, weekday TEXT NOT NULL);
  CREATE TABLE bin_collections (colour TEXT NOT NULL, weekday TEXT NOT NULL);
  CREATE TABLE bills (month TEXT NOT NULL, payee TEXT NOT NULL, amount REAL NOT NULL);
  INSERT INTO recipes VALUES (101, 'Flapjacks', 'green notebook', 0), (102, 'Flapjacks', 'blue binder', 0), (103, 'Brownies', 'blue binder', 0), (104, 'Brownies', 'green notebook', 0), (105, 'Coconut dal', 'blue binder', 0), (106, 'Coconut dal', 'recipe tin', 0), (107, 'Almond biscuits', 'recipe tin', 0), (108, 'Almond biscuits', 'green notebook', 0);
  INSERT INTO pantry_items VALUES (201, 'Plain flour', 640, 1.35), (202, 'Rolled oats', 415, 2.2), (203, 'Brown sugar', 290, 2.85), (204, 'Raisins', 135, 6.4), (205, 'Red lentils', 370, 3.75), (206, 'Basmati rice', 1180, 4.1), (207, 'Ground almonds', 85, 14.6), (208, 'Cocoa powder', 155, 12.3), (209, 'Desiccated coconut', 72, 7.9), (210, 'Wholemeal flour', 1460, 1.65), (211, 'Green lentils', 35, 3.95);
  INSERT INTO ingredients VALUES (301, 101, 202, 265), (302, 101, 203, 122), (303, 101, 204, 94), (304, 101, 209, 18), (305, 102, 202, 335), (306, 102, 203, 65), (307, 102, 209, 58), (308, 103, 201, 115), (309, 103, 203, 225), (310, 103, 208, 68), (311, 103, 207, 20), (312, 104, 210, 175), (313, 104, 203, 140), (314, 104, 208, 45), (315, 105, 211, 230), (316, 105, 206, 280), (317, 105, 209, 48), (318, 106, 205, 284), (319, 106, 206, 325), (320, 106, 209, 22), (321, 107, 201, 240), (322, 107, 207, 126), (323, 107, 203, 55), (324, 108, 210, 190), (325, 108, 207, 95), (326, 108, 204, 40);
  INSERT INTO orders VALUES (401, 206, 1500, 'delivered'), (402, 202, 750, 'delivered'), (403, 207, 250, 'cancelled');
  INSERT INTO subscriptions VALUES (210, 1250);
  INSERT INTO equipment VALUES (101, 'Square tin'), (102, 'Baking tray'), (103, 'Square tin'), (103, 'Whisk'), (104, 'Mixing bowl'), (105, 'Pressure cooker'), (106, 'Large saucepan'), (107, 'Rolling pin'), (108, 'Baking tray');
  INSERT INTO reviews VALUES (101, 'Ines', 'Lovely and chewy.'), (102, 'Tomasz', 'Good for lunchboxes.'), (103, 'Maya', 'Even better the next day.'), (106, 'Ines', 'Mild enough for everyone.'), (107, 'Tomasz', 'Great with coffee.');
  INSERT INTO videos VALUES ('Flapjacks', 'Weekend Oven', '2025-01-18'), ('Brownies', 'Baking with Bea', '2025-02-09'), ('Coconut dal', 'One Pot Suppers', '2025-03-14'), ('Almond biscuits', 'Weekend Oven', '2025-04-05');
  INSERT INTO freezer_meals VALUES ('Vegetable lasagne', '2025-04-21'), ('Leek soup', '2025-05-03'), ('Fish pie', '2025-05-11');
  INSERT INTO chores VALUES ('Ines', 'Water the plants', 'Monday'), ('Tomasz', 'Vacuum the stairs', 'Saturday'), ('Maya', 'Change the towels', 'Sunday');
  INSERT INTO bin_collections VALUES ('black', 'Tuesday'), ('brown', 'Friday');
  INSERT INTO bills VALUES ('2025-04', 'Valley Water', 38.72), ('2025-05', 'Northern Power', 91.46), ('2025-05', 'Fibreline', 29.99);

tools:
  - name: find_recipes
    description: Find recipes by title, with where each one is kept.
    params:
      - {name: title, type: string}
    sql: |-
      SELECT id AS recipe_id, title, kept_in FROM recipes WHERE title = :title COLLATE NOCASE AND archived = 0 ORDER BY id
  - name: list_ingredients
    description: List the items that a recipe uses, in grams per batch.
    params:
      - {name: recipe_id, type: integer}
    sql: |-
      SELECT item_id, grams_per_batch FROM ingredients WHERE recipe_id = :recipe_id ORDER BY id
  - name: list_pantry
    description: List the pantry's items, with their stock and shop price.
    sql: |-
      SELECT id AS item_id, name, grams_in_stock, price_per_kg FROM pantry_items ORDER BY name
  - name: order_item
    description: Place a one-off order for an item with the refill shop.
    params:
      - {name: item_id, type: integer}
      - {name: grams, type: integer, description: Weight in grams.}
    sql: |-
      INSERT INTO orders (item_id, grams, status) VALUES (:item_id, :grams, 'placed')

distractors:
  - name: find_videos
    description: Find saved cooking videos by title, with their channel.
    params:
      - {name: title, type: string}
    sql: |-
      SELECT channel, saved_on FROM videos WHERE title = :title COLLATE NOCASE ORDER BY saved_on
  - name: list_equipment
    description: List the tins, pans and utensils that a recipe uses.
    params:
      - {name: recipe_id, type: integer}
    sql: |-
      SELECT utensil FROM equipment WHERE recipe_id = :recipe_id ORDER BY utensil
  - name: list_reviews
    description: List the remarks that the family has made on a recipe.
    params:
      - {name: recipe_id, type: integer}
    sql: |-
      SELECT person, remark FROM reviews WHERE recipe_id = :recipe_id ORDER BY person
  - name: list_freezer
    description: List the freezer's meals, with the day each was frozen.
    sql: |-
      SELECT meal, frozen_on FROM freezer_meals ORDER BY frozen_on
  - name: subscribe_item
    description: Start a monthly delivery of an item from the refill shop.
    params:
      - {name: item_id, type: integer}
      - {name: grams, type: integer, description: Weight in grams.}
    sql: |-
      INSERT INTO subscriptions (item_id, grams) VALUES (:item_id, :grams)
  - name: discard_stock
    description: Write off an amount of a pantry item as thrown away.
    params:
      - {name: item_id, type: integer}
      - {name: grams, type: integer, description: Weight in grams.}
    sql: |-
      UPDATE pantry_items SET grams_in_stock = MAX(0, grams_in_stock - :grams) WHERE id = :item_id
  - name: archive_recipe
    description: Move a recipe out of the collection and into the archive.
    params:
      - {name: recipe_id, type: integer}
    sql: |-
      UPDATE recipes SET archived = 1 WHERE id = :recipe_id
  - name: list_chores
    description: List a person's chores, with the weekday for each one.
    params:
      - {name: person, type: string}
    sql: |-
      SELECT chore, weekday FROM chores WHERE person = :person COLLATE NOCASE ORDER BY chore
  - name: get_bin_day
    description: Show the weekday on which a bin of a colour is emptied.
    params:
      - {name: colour, type: string}
    sql: |-
      SELECT weekday FROM bin_collections WHERE colour = :colour COLLATE NOCASE
  - name: list_bills
    description: List the household's bills for a month, with the amounts.
    params:
      - {name: month, type: string, description: As YYYY-MM.}
    sql: |-
      SELECT payee, amount FROM bills WHERE month = :month ORDER BY payee

cases_sql: |-
  SELECT r.title AS recipe, r.kept_in, c.batches, r.id AS recipe_id, ROUND(SUM((i.grams_per_batch * c.batches - p.grams_in_stock) * p.price_per_kg) / 1000.0, 2) AS total FROM (SELECT 'Flapjacks' AS title, 'green notebook' AS kept_in, 3 AS batches UNION ALL SELECT 'Flapjacks', 'blue binder', 2 UNION ALL SELECT 'Brownies', 'blue binder', 4 UNION ALL SELECT 'Coconut dal', 'recipe tin', 3 UNION ALL SELECT 'Almond biscuits', 'recipe tin', 5) c JOIN recipes r ON r.title = c.title AND r.kept_in = c.kept_in JOIN ingredients i ON i.recipe_id = r.id JOIN pantry_items p ON p.id = i.item_id WHERE i.grams_per_batch * c.batches > p.grams_in_stock GROUP BY r.id, r.title, r.kept_in, c.batches ORDER BY r.id

request: >-
  I'm making {batches} batches of {recipe}, the version in the {kept_in}. Could you reorder
  everything the pantry is short of for that? The refill shop sells by the gram, so place a single
  one-off order for each short ingredient, for exactly the weight we're missing, with no
  substitutes. Nothing is on order yet. Then tell me what it all costs: just the amount, rounding
  only the final total to two decimals.

steps:
  - tool: find_recipes
    args:
      - {name: title, source: slot, value: recipe}
    pick:
      where:
        - {name: kept_in, source: slot, value: kept_in}
    reasoning: Titles repeat, so take the version kept in the named place.
  - tool: list_ingredients
    args:
      - {name: recipe_id, source: cell, value: step1.recipe_id}
    reasoning: See what one batch needs.
  - {tool: list_pantry, reasoning: Get the stock and the price of each item.}
  - tool: order_item
    for_each: >-
      SELECT step2.item_id AS item_id, step2.grams_per_batch * :batches - step3.grams_in_stock AS
      grams FROM step2 JOIN step3 ON step3.item_id = step2.item_id WHERE step2.grams_per_batch *
      :batches > step3.grams_in_stock
    args:
      - {name: item_id, source: item, value: item_id}
      - {name: grams, source: item, value: grams}
    reasoning: Scale the recipe and order the missing weight of each short ingredient.

goals:
  - id: shortfall_ordered
    sql: |-
      SELECT item_id, grams FROM orders WHERE status = 'placed' ORDER BY item_id
    expect_sql: |-
      SELECT i.item_id, i.grams_per_batch * :batches - p.grams_in_stock AS grams FROM ingredients i JOIN pantry_items p ON p.id = i.item_id WHERE i.recipe_id = :recipe_id AND i.grams_per_batch * :batches > p.grams_in_stock ORDER BY i.item_id

answer:
  source: query
  value: >-
    SELECT ROUND(SUM((step2.grams_per_batch * :batches - step3.grams_in_stock) * step3.price_per_kg)
    / 1000.0, 2) FROM step2 JOIN step3 ON step3.item_id = step2.item_id WHERE step2.grams_per_batch
    * :batches > step3.grams_in_stock
  expect_sql: |-
    SELECT :total

vary:
  people: [reviews.person, chores.person]
  amounts: [pantry_items.price_per_kg, bills.amount]
  shuffle:
    - recipes
    - pantry_items
    - ingredients
    - orders
    - equipment
    - reviews
    - videos
    - freezer_meals
    - chores
    - bin_collections
    - bills
