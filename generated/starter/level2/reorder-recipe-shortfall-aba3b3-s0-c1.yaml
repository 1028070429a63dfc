# yaml-language-server: $schema=.challenge.schema.json
format: 1
id: reorder-recipe-shortfall-aba3b3-s0-c1
family: reorder-recipe-shortfall-aba3b3
title: Reorder what the pantry lacks for a recipe
kind: workflow
domain: household
complexity: medium
tags: [pantry, cooking, ordering]

prompt: >-
  I'm making 3 batches of Flapjacks, the version in the green notebook. Could you reorder everything
  the pantry is short of for that? The refill shop sells by the gram, so place a single one-off
  order for each short ingredient, for exactly the weight we're missing, with no substitutes.
  Nothing is on order yet. Then tell me what it all costs: just the amount, rounding only the final
  total to two decimals.

seed_sql: |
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
  INSERT INTO recipes (id, title, kept_in, archived) VALUES
    (36081, 'Flapjacks', 'green notebook', 0),
    (36919, 'Flapjacks', 'blue binder', 0),
    (37995, 'Brownies', 'blue binder', 0),
    (38688, 'Brownies', 'green notebook', 0),
    (38844, 'Coconut dal', 'blue binder', 0),
    (39813, 'Coconut dal', 'recipe tin', 0),
    (40876, 'Almond biscuits', 'recipe tin', 0),
    (41744, 'Almond biscuits', 'green notebook', 0);
  INSERT INTO pantry_items (id, name, grams_in_stock, price_per_kg) VALUES
    (19209, 'Plain flour', 640, 1.35),
    (19602, 'Rolled oats', 415, 2.2),
    (19914, 'Brown sugar', 290, 2.85),
    (20746, 'Raisins', 135, 6.4),
    (21089, 'Red lentils', 370, 3.75),
    (21835, 'Basmati rice', 1180, 4.1),
    (22352, 'Ground almonds', 85, 14.6),
    (22726, 'Cocoa powder', 155, 12.3),
    (23342, 'Desiccated coconut', 72, 7.9),
    (24172, 'Wholemeal flour', 1460, 1.65),
    (24655, 'Green lentils', 35, 3.95);
  INSERT INTO videos (title, channel, saved_on) VALUES
    ('Flapjacks', 'Weekend Oven', '2025-01-18'),
    ('Brownies', 'Baking with Bea', '2025-02-09'),
    ('Coconut dal', 'One Pot Suppers', '2025-03-14'),
    ('Almond biscuits', 'Weekend Oven', '2025-04-05');
  INSERT INTO freezer_meals (meal, frozen_on) VALUES
    ('Vegetable lasagne', '2025-04-21'),
    ('Leek soup', '2025-05-03'),
    ('Fish pie', '2025-05-11');
  INSERT INTO chores (person, chore, weekday) VALUES
    ('Ines', 'Water the plants', 'Monday'),
    ('Tomasz', 'Vacuum the stairs', 'Saturday'),
    ('Maya', 'Change the towels', 'Sunday');
  INSERT INTO bin_collections (colour, weekday) VALUES
    ('black', 'Tuesday'),
    ('brown', 'Friday');
  INSERT INTO bills (month, payee, amount) VALUES
    ('2025-04', 'Valley Water', 38.72),
    ('2025-05', 'Northern Power', 91.46),
    ('2025-05', 'Fibreline', 29.99);
  INSERT INTO equipment (recipe_id, utensil) VALUES
    (36081, 'Square tin'),
    (36919, 'Baking tray'),
    (37995, 'Square tin'),
    (37995, 'Whisk'),
    (38688, 'Mixing bowl'),
    (38844, 'Pressure cooker'),
    (39813, 'Large saucepan'),
    (40876, 'Rolling pin'),
    (41744, 'Baking tray');
  INSERT INTO reviews (recipe_id, person, remark) VALUES
    (36081, 'Ines', 'Lovely and chewy.'),
    (36919, 'Tomasz', 'Good for lunchboxes.'),
    (37995, 'Maya', 'Even better the next day.'),
    (39813, 'Ines', 'Mild enough for everyone.'),
    (40876, 'Tomasz', 'Great with coffee.');
  INSERT INTO ingredients (id, recipe_id, item_id, grams_per_batch) VALUES
    (43494, 36081, 19602, 265),
    (43588, 36081, 19914, 122),
    (43964, 36081, 20746, 94),
    (44143, 36081, 23342, 18),
    (44454, 36919, 19602, 335),
    (44648, 36919, 19914, 65),
    (44705, 36919, 23342, 58),
    (45119, 37995, 19209, 115),
    (45230, 37995, 19914, 225),
    (45521, 37995, 22726, 68),
    (45742, 37995, 22352, 20),
    (45847, 38688, 24172, 175),
    (46160, 38688, 19914, 140),
    (46387, 38688, 22726, 45),
    (46540, 38844, 24655, 230),
    (46810, 38844, 21835, 280),
    (47068, 38844, 23342, 48),
    (47424, 39813, 21089, 284),
    (47678, 39813, 21835, 325),
    (47696, 39813, 23342, 22),
    (48130, 40876, 19209, 240),
    (48359, 40876, 22352, 126),
    (48440, 40876, 19914, 55),
    (48824, 41744, 24172, 190),
    (49014, 41744, 22352, 95),
    (49095, 41744, 20746, 40);
  INSERT INTO orders (id, item_id, grams, status) VALUES
    (26628, 21835, 1500, 'delivered'),
    (27930, 19602, 750, 'delivered'),
    (31602, 22352, 250, 'cancelled');
  INSERT INTO subscriptions (item_id, grams) VALUES
    (24172, 1250);

tools:
  - name: list_pantry
    description: List the pantry's items, with their stock and shop price.
    role: required
    sql: |-
      SELECT id AS item_id, name, grams_in_stock, price_per_kg FROM pantry_items ORDER BY name
  - name: list_ingredients
    description: List the items that a recipe uses, in grams per batch.
    role: required
    params: {recipe_id: {type: integer}}
    sql: |-
      SELECT item_id, grams_per_batch FROM ingredients WHERE recipe_id = :recipe_id ORDER BY id
  - name: find_recipes
    description: Find recipes by title, with where each one is kept.
    role: required
    params: {title: {type: string}}
    sql: |-
      SELECT id AS recipe_id, title, kept_in FROM recipes WHERE title = :title COLLATE NOCASE AND archived = 0 ORDER BY id
  - name: order_item
    description: Place a one-off order for an item with the refill shop.
    role: required
    cost: 2
    params: {item_id: {type: integer}, grams: {type: integer, description: Weight in grams.}}
    sql: |-
      INSERT INTO orders (item_id, grams, status) VALUES (:item_id, :grams, 'placed')
  - name: discard_stock
    description: Write off an amount of a pantry item as thrown away.
    role: noise
    cost: 2
    params: {item_id: {type: integer}, grams: {type: integer, description: Weight in grams.}}
    sql: |-
      UPDATE pantry_items SET grams_in_stock = MAX(0, grams_in_stock - :grams) WHERE id = :item_id
  - name: find_videos
    description: Find saved cooking videos by title, with their channel.
    role: noise
    params: {title: {type: string}}
    sql: |-
      SELECT channel, saved_on FROM videos WHERE title = :title COLLATE NOCASE ORDER BY saved_on

noise_ratio: 0.3
limits: {max_steps: 12, budget: 15}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: find_recipes
        args: {title: Flapjacks}
        pick: {where: {kept_in: green notebook}}
        reasoning: Titles repeat, so take the version kept in the named place.
      - {tool: list_ingredients, args: {recipe_id: 36081}, reasoning: See what one batch needs.}
      - {tool: list_pantry, reasoning: Get the stock and the price of each item.}
      - tool: order_item
        args: {item_id: 19602, grams: 380}
        computed:
          item_id: |-
            SELECT item_id FROM (SELECT step2.item_id AS item_id, step2.grams_per_batch * 3 - step3.grams_in_stock AS grams FROM step2 JOIN step3 ON step3.item_id = step2.item_id WHERE step2.grams_per_batch * 3 > step3.grams_in_stock)
          grams: |-
            SELECT grams FROM (SELECT step2.item_id AS item_id, step2.grams_per_batch * 3 - step3.grams_in_stock AS grams FROM step2 JOIN step3 ON step3.item_id = step2.item_id WHERE step2.grams_per_batch * 3 > step3.grams_in_stock)
        reasoning: Scale the recipe and order the missing weight of each short ingredient.
      - tool: order_item
        args: {item_id: 19914, grams: 76}
        computed:
          item_id: |-
            SELECT item_id FROM (SELECT step2.item_id AS item_id, step2.grams_per_batch * 3 - step3.grams_in_stock AS grams FROM step2 JOIN step3 ON step3.item_id = step2.item_id WHERE step2.grams_per_batch * 3 > step3.grams_in_stock)
          grams: |-
            SELECT grams FROM (SELECT step2.item_id AS item_id, step2.grams_per_batch * 3 - step3.grams_in_stock AS grams FROM step2 JOIN step3 ON step3.item_id = step2.item_id WHERE step2.grams_per_batch * 3 > step3.grams_in_stock)
        reasoning: Scale the recipe and order the missing weight of each short ingredient.
      - tool: order_item
        args: {item_id: 20746, grams: 147}
        computed:
          item_id: |-
            SELECT item_id FROM (SELECT step2.item_id AS item_id, step2.grams_per_batch * 3 - step3.grams_in_stock AS grams FROM step2 JOIN step3 ON step3.item_id = step2.item_id WHERE step2.grams_per_batch * 3 > step3.grams_in_stock)
          grams: |-
            SELECT grams FROM (SELECT step2.item_id AS item_id, step2.grams_per_batch * 3 - step3.grams_in_stock AS grams FROM step2 JOIN step3 ON step3.item_id = step2.item_id WHERE step2.grams_per_batch * 3 > step3.grams_in_stock)
        reasoning: Scale the recipe and order the missing weight of each short ingredient.
      - tool: submit
        args: {answer: 1.99}
        computed:
          answer: |-
            SELECT ROUND(SUM((step2.grams_per_batch * 3 - step3.grams_in_stock) * step3.price_per_kg) / 1000.0, 2) FROM step2 JOIN step3 ON step3.item_id = step2.item_id WHERE step2.grams_per_batch * 3 > step3.grams_in_stock
  - type: recovery
    note: Tries find_videos before find_recipes.
    score: 0.99
    steps:
      - {tool: find_videos, args: {title: Flapjacks}}
      - tool: find_recipes
        args: {title: Flapjacks}
        pick: {where: {kept_in: green notebook}}
        reasoning: Titles repeat, so take the version kept in the named place.
      - {tool: list_ingredients, args: {recipe_id: 36081}, reasoning: See what one batch needs.}
      - {tool: list_pantry, reasoning: Get the stock and the price of each item.}
      - tool: order_item
        args: {item_id: 19602, grams: 380}
        reasoning: Scale the recipe and order the missing weight of each short ingredient.
      - tool: order_item
        args: {item_id: 19914, grams: 76}
        reasoning: Scale the recipe and order the missing weight of each short ingredient.
      - tool: order_item
        args: {item_id: 20746, grams: 147}
        reasoning: Scale the recipe and order the missing weight of each short ingredient.
      - {tool: submit, args: {answer: 1.99}}
  - type: instructive
    note: Takes the row of find_recipes with kept_in = 'blue binder'.
    score: 0
    steps:
      - {tool: find_recipes, args: {title: Flapjacks}, pick: {where: {kept_in: blue binder}}}
      - {tool: list_ingredients, args: {recipe_id: 36919}}
      - {tool: list_pantry}
      - {tool: order_item, args: {item_id: 19602, grams: 590}}
      - {tool: order_item, args: {item_id: 23342, grams: 102}}
      - {tool: submit, args: {answer: 2.1}}

rubric:
  - id: shortfall_ordered
    check: state
    weight: 0.45
    sql: |-
      SELECT item_id, grams FROM orders WHERE status = 'placed' ORDER BY item_id
    expect: [[19602, 380], [19914, 76], [20746, 147]]
  - {id: right_answer, check: answer, weight: 0.45, expect: 1.99}
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects, ignore: [orders.id]}

provenance:
  scenario: reorder everything for a recipe that the pantry is short of
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 1
