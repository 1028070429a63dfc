# yaml-language-server: $schema=.challenge.schema.json
format: 2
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
    (36236, 'Flapjacks', 'green notebook', 0),
    (37157, 'Almond biscuits', 'recipe tin', 0),
    (37882, 'Brownies', 'green notebook', 0),
    (38338, 'Almond biscuits', 'green notebook', 0),
    (39628, 'Brownies', 'blue binder', 0),
    (40162, 'Flapjacks', 'blue binder', 0),
    (41284, 'Coconut dal', 'blue binder', 0),
    (41853, 'Coconut dal', 'recipe tin', 0);
  INSERT INTO pantry_items (id, name, grams_in_stock, price_per_kg) VALUES
    (43560, 'Rolled oats', 415, 2.04),
    (44320, 'Basmati rice', 1180, 4.1),
    (44965, 'Cocoa powder', 155, 11.39),
    (45536, 'Raisins', 135, 5.93),
    (46071, 'Red lentils', 370, 3.47),
    (46758, 'Ground almonds', 85, 13.52),
    (47197, 'Desiccated coconut', 72, 7.32),
    (47418, 'Plain flour', 640, 1.25),
    (48076, 'Brown sugar', 290, 2.64),
    (48565, 'Green lentils', 35, 3.66),
    (49144, 'Wholemeal flour', 1460, 1.53);
  INSERT INTO videos (title, channel, saved_on) VALUES
    ('Brownies', 'Baking with Bea', '2025-02-09'),
    ('Almond biscuits', 'Weekend Oven', '2025-04-05'),
    ('Flapjacks', 'Weekend Oven', '2025-01-18'),
    ('Coconut dal', 'One Pot Suppers', '2025-03-14');
  INSERT INTO freezer_meals (meal, frozen_on) VALUES
    ('Leek soup', '2025-05-03'),
    ('Vegetable lasagne', '2025-04-21'),
    ('Fish pie', '2025-05-11');
  INSERT INTO chores (person, chore, weekday) VALUES
    ('Florin', 'Change the towels', 'Sunday'),
    ('Zainab', 'Vacuum the stairs', 'Saturday'),
    ('Elias', 'Water the plants', 'Monday');
  INSERT INTO bin_collections (colour, weekday) VALUES
    ('black', 'Tuesday'),
    ('brown', 'Friday');
  INSERT INTO bills (month, payee, amount) VALUES
    ('2025-05', 'Northern Power', 84.69),
    ('2025-05', 'Fibreline', 27.77),
    ('2025-04', 'Valley Water', 35.85);
  INSERT INTO equipment (recipe_id, utensil) VALUES
    (36236, 'Square tin'),
    (39628, 'Whisk'),
    (37157, 'Rolling pin'),
    (37882, 'Mixing bowl'),
    (41853, 'Large saucepan'),
    (39628, 'Square tin'),
    (41284, 'Pressure cooker'),
    (40162, 'Baking tray'),
    (38338, 'Baking tray');
  INSERT INTO reviews (recipe_id, person, remark) VALUES
    (39628, 'Florin', 'Even better the next day.'),
    (41853, 'Elias', 'Mild enough for everyone.'),
    (40162, 'Zainab', 'Good for lunchboxes.'),
    (37157, 'Zainab', 'Great with coffee.'),
    (36236, 'Elias', 'Lovely and chewy.');
  INSERT INTO ingredients (id, recipe_id, item_id, grams_per_batch) VALUES
    (19677, 37882, 44965, 45),
    (19917, 41853, 46071, 284),
    (20172, 39628, 44965, 68),
    (20449, 39628, 47418, 115),
    (20631, 41284, 44320, 280),
    (20842, 37157, 48076, 55),
    (21191, 37882, 49144, 175),
    (21413, 41284, 47197, 48),
    (21579, 36236, 43560, 265),
    (21737, 40162, 48076, 65),
    (22076, 38338, 45536, 40),
    (22279, 40162, 43560, 335),
    (22397, 38338, 46758, 95),
    (22701, 41284, 48565, 230),
    (22939, 39628, 46758, 20),
    (23161, 39628, 48076, 225),
    (23482, 38338, 49144, 190),
    (23680, 36236, 48076, 122),
    (23868, 37882, 48076, 140),
    (24127, 37157, 46758, 126),
    (24265, 40162, 47197, 58),
    (24491, 36236, 45536, 94),
    (24822, 37157, 47418, 240),
    (25011, 36236, 47197, 18),
    (25292, 41853, 47197, 22),
    (25505, 41853, 44320, 325);
  INSERT INTO orders (id, item_id, grams, status) VALUES
    (27586, 46758, 250, 'cancelled'),
    (29273, 43560, 750, 'delivered'),
    (30698, 44320, 1500, 'delivered');
  INSERT INTO subscriptions (item_id, grams) VALUES
    (49144, 1250);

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
      - {tool: list_ingredients, args: {recipe_id: 36236}, reasoning: See what one batch needs.}
      - {tool: list_pantry, reasoning: Get the stock and the price of each item.}
      - tool: order_item
        args: {item_id: 43560, grams: 380}
        computed:
          item_id: |-
            SELECT item_id FROM (SELECT step2.item_id AS item_id, step2.grams_per_batch * 3 - step3.grams_in_stock AS grams FROM step2 JOIN step3 ON step3.item_id = step2.item_id WHERE step2.grams_per_batch * 3 > step3.grams_in_stock)
          grams: |-
            SELECT grams FROM (SELECT step2.item_id AS item_id, step2.grams_per_batch * 3 - step3.grams_in_stock AS grams FROM step2 JOIN step3 ON step3.item_id = step2.item_id WHERE step2.grams_per_batch * 3 > step3.grams_in_stock)
        reasoning: Scale the recipe and order the missing weight of each short ingredient.
      - tool: order_item
        args: {item_id: 48076, grams: 76}
        computed:
          item_id: |-
            SELECT item_id FROM (SELECT step2.item_id AS item_id, step2.grams_per_batch * 3 - step3.grams_in_stock AS grams FROM step2 JOIN step3 ON step3.item_id = step2.item_id WHERE step2.grams_per_batch * 3 > step3.grams_in_stock)
          grams: |-
            SELECT grams FROM (SELECT step2.item_id AS item_id, step2.grams_per_batch * 3 - step3.grams_in_stock AS grams FROM step2 JOIN step3 ON step3.item_id = step2.item_id WHERE step2.grams_per_batch * 3 > step3.grams_in_stock)
        reasoning: Scale the recipe and order the missing weight of each short ingredient.
      - tool: order_item
        args: {item_id: 45536, grams: 147}
        computed:
          item_id: |-
            SELECT item_id FROM (SELECT step2.item_id AS item_id, step2.grams_per_batch * 3 - step3.grams_in_stock AS grams FROM step2 JOIN step3 ON step3.item_id = step2.item_id WHERE step2.grams_per_batch * 3 > step3.grams_in_stock)
          grams: |-
            SELECT grams FROM (SELECT step2.item_id AS item_id, step2.grams_per_batch * 3 - step3.grams_in_stock AS grams FROM step2 JOIN step3 ON step3.item_id = step2.item_id WHERE step2.grams_per_batch * 3 > step3.grams_in_stock)
        reasoning: Scale the recipe and order the missing weight of each short ingredient.
      - tool: submit
        args: {answer: 1.85}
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
      - {tool: list_ingredients, args: {recipe_id: 36236}, reasoning: See what one batch needs.}
      - {tool: list_pantry, reasoning: Get the stock and the price of each item.}
      - tool: order_item
        args: {item_id: 43560, grams: 380}
        reasoning: Scale the recipe and order the missing weight of each short ingredient.
      - tool: order_item
        args: {item_id: 48076, grams: 76}
        reasoning: Scale the recipe and order the missing weight of each short ingredient.
      - tool: order_item
        args: {item_id: 45536, grams: 147}
        reasoning: Scale the recipe and order the missing weight of each short ingredient.
      - {tool: submit, args: {answer: 1.85}}
  - type: instructive
    note: Takes the row of find_recipes with kept_in = 'blue binder'.
    score: 0
    steps:
      - {tool: find_recipes, args: {title: Flapjacks}, pick: {where: {kept_in: blue binder}}}
      - {tool: list_ingredients, args: {recipe_id: 40162}}
      - {tool: list_pantry}
      - {tool: order_item, args: {item_id: 43560, grams: 590}}
      - {tool: order_item, args: {item_id: 47197, grams: 102}}
      - {tool: submit, args: {answer: 1.95}}

rubric:
  - id: shortfall_ordered
    check: state
    weight: 0.45
    sql: |-
      SELECT item_id, grams FROM orders WHERE status = 'placed' ORDER BY item_id
    expect: [[43560, 380], [45536, 147], [48076, 76]]
  - id: right_answer
    check: answer
    weight: 0.45
    expect: 1.85
    after_writes: true
    rests_on: [265, 122, 94, 290, 2.64, 135, 5.93, 415]
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: reorder everything for a recipe that the pantry is short of
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 1
