# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: reorder-recipe-shortfall-aba3b3-s0-c2
family: reorder-recipe-shortfall-aba3b3
title: Reorder what the pantry lacks for a recipe
kind: workflow
domain: household
complexity: medium
tags: [pantry, cooking, ordering]

prompt: >-
  I'm making 2 batches of Flapjacks, the version in the blue binder. Could you reorder everything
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
    (29490, 'Flapjacks', 'blue binder', 0),
    (30696, 'Brownies', 'green notebook', 0),
    (31542, 'Coconut dal', 'blue binder', 0),
    (32413, 'Coconut dal', 'recipe tin', 0),
    (33196, 'Brownies', 'blue binder', 0),
    (33435, 'Almond biscuits', 'green notebook', 0),
    (34315, 'Almond biscuits', 'recipe tin', 0),
    (35388, 'Flapjacks', 'green notebook', 0);
  INSERT INTO pantry_items (id, name, grams_in_stock, price_per_kg) VALUES
    (37107, 'Plain flour', 640, 1.74),
    (38031, 'Basmati rice', 1180, 4.1),
    (38465, 'Raisins', 135, 8.25),
    (39079, 'Red lentils', 370, 3.75),
    (39367, 'Wholemeal flour', 1460, 2.13),
    (39831, 'Desiccated coconut', 72, 10.19),
    (40722, 'Green lentils', 35, 3.95),
    (40883, 'Cocoa powder', 155, 15.86),
    (41574, 'Rolled oats', 415, 2.84),
    (42343, 'Brown sugar', 290, 2.85),
    (42448, 'Ground almonds', 85, 18.83);
  INSERT INTO videos (title, channel, saved_on) VALUES
    ('Brownies', 'Baking with Bea', '2025-02-09'),
    ('Coconut dal', 'One Pot Suppers', '2025-03-14'),
    ('Almond biscuits', 'Weekend Oven', '2025-04-05'),
    ('Flapjacks', 'Weekend Oven', '2025-01-18');
  INSERT INTO freezer_meals (meal, frozen_on) VALUES
    ('Leek soup', '2025-05-03'),
    ('Vegetable lasagne', '2025-04-21'),
    ('Fish pie', '2025-05-11');
  INSERT INTO chores (person, chore, weekday) VALUES
    ('Astrid', 'Change the towels', 'Sunday'),
    ('Goran', 'Water the plants', 'Monday'),
    ('Alba', 'Vacuum the stairs', 'Saturday');
  INSERT INTO bin_collections (colour, weekday) VALUES
    ('black', 'Tuesday'),
    ('brown', 'Friday');
  INSERT INTO bills (month, payee, amount) VALUES
    ('2025-04', 'Valley Water', 49.93),
    ('2025-05', 'Fibreline', 38.67),
    ('2025-05', 'Northern Power', 117.94);
  INSERT INTO equipment (recipe_id, utensil) VALUES
    (32413, 'Large saucepan'),
    (33196, 'Square tin'),
    (35388, 'Square tin'),
    (31542, 'Pressure cooker'),
    (30696, 'Mixing bowl'),
    (34315, 'Rolling pin'),
    (33196, 'Whisk'),
    (33435, 'Baking tray'),
    (29490, 'Baking tray');
  INSERT INTO reviews (recipe_id, person, remark) VALUES
    (33196, 'Astrid', 'Even better the next day.'),
    (29490, 'Alba', 'Good for lunchboxes.'),
    (34315, 'Alba', 'Great with coffee.'),
    (35388, 'Goran', 'Lovely and chewy.'),
    (32413, 'Goran', 'Mild enough for everyone.');
  INSERT INTO ingredients (id, recipe_id, item_id, grams_per_batch) VALUES
    (13170, 33196, 40883, 68),
    (13471, 29490, 42343, 65),
    (13702, 35388, 38465, 94),
    (13890, 32413, 38031, 325),
    (14095, 30696, 42343, 140),
    (14250, 35388, 42343, 122),
    (14656, 31542, 38031, 280),
    (14793, 35388, 39831, 18),
    (14922, 32413, 39079, 284),
    (15174, 29490, 41574, 335),
    (15481, 33435, 42448, 95),
    (15677, 33196, 42448, 20),
    (15842, 33435, 39367, 190),
    (16253, 29490, 39831, 58),
    (16390, 30696, 40883, 45),
    (16502, 35388, 41574, 265),
    (16768, 33435, 38465, 40),
    (17122, 34315, 37107, 240),
    (17286, 33196, 42343, 225),
    (17517, 31542, 40722, 230),
    (17682, 34315, 42448, 126),
    (18055, 31542, 39831, 48),
    (18332, 32413, 39831, 22),
    (18517, 33196, 37107, 115),
    (18778, 34315, 42343, 55),
    (18910, 30696, 39367, 175);
  INSERT INTO orders (id, item_id, grams, status) VALUES
    (20360, 38031, 1500, 'delivered'),
    (21497, 42448, 250, 'cancelled'),
    (23531, 41574, 750, 'delivered');
  INSERT INTO subscriptions (item_id, grams) VALUES
    (39367, 1250);

tools:
  - name: list_chores
    description: List a person's chores, with the weekday for each one.
    role: noise
    params: {person: {type: string}}
    sql: |-
      SELECT chore, weekday FROM chores WHERE person = :person COLLATE NOCASE ORDER BY chore
  - name: list_freezer
    description: List the freezer's meals, with the day each was frozen.
    role: noise
    sql: |-
      SELECT meal, frozen_on FROM freezer_meals ORDER BY frozen_on
  - name: list_ingredients
    description: List the items that a recipe uses, in grams per batch.
    role: required
    params: {recipe_id: {type: integer}}
    sql: |-
      SELECT item_id, grams_per_batch FROM ingredients WHERE recipe_id = :recipe_id ORDER BY id
  - name: list_pantry
    description: List the pantry's items, with their stock and shop price.
    role: required
    sql: |-
      SELECT id AS item_id, name, grams_in_stock, price_per_kg FROM pantry_items ORDER BY name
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

noise_ratio: 0.3
limits: {max_steps: 10, budget: 12}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: find_recipes
        args: {title: Flapjacks}
        pick: {where: {kept_in: blue binder}}
        reasoning: Titles repeat, so take the version kept in the named place.
      - {tool: list_ingredients, args: {recipe_id: 29490}, reasoning: See what one batch needs.}
      - {tool: list_pantry, reasoning: Get the stock and the price of each item.}
      - tool: order_item
        args: {item_id: 41574, grams: 255}
        computed:
          item_id: |-
            SELECT item_id FROM (SELECT step2.item_id AS item_id, step2.grams_per_batch * 2 - step3.grams_in_stock AS grams FROM step2 JOIN step3 ON step3.item_id = step2.item_id WHERE step2.grams_per_batch * 2 > step3.grams_in_stock)
          grams: |-
            SELECT grams FROM (SELECT step2.item_id AS item_id, step2.grams_per_batch * 2 - step3.grams_in_stock AS grams FROM step2 JOIN step3 ON step3.item_id = step2.item_id WHERE step2.grams_per_batch * 2 > step3.grams_in_stock)
        reasoning: Scale the recipe and order the missing weight of each short ingredient.
      - tool: order_item
        args: {item_id: 39831, grams: 44}
        computed:
          item_id: |-
            SELECT item_id FROM (SELECT step2.item_id AS item_id, step2.grams_per_batch * 2 - step3.grams_in_stock AS grams FROM step2 JOIN step3 ON step3.item_id = step2.item_id WHERE step2.grams_per_batch * 2 > step3.grams_in_stock)
          grams: |-
            SELECT grams FROM (SELECT step2.item_id AS item_id, step2.grams_per_batch * 2 - step3.grams_in_stock AS grams FROM step2 JOIN step3 ON step3.item_id = step2.item_id WHERE step2.grams_per_batch * 2 > step3.grams_in_stock)
        reasoning: Scale the recipe and order the missing weight of each short ingredient.
      - tool: submit
        args: {answer: 1.17}
        computed:
          answer: |-
            SELECT ROUND(SUM((step2.grams_per_batch * 2 - step3.grams_in_stock) * step3.price_per_kg) / 1000.0, 2) FROM step2 JOIN step3 ON step3.item_id = step2.item_id WHERE step2.grams_per_batch * 2 > step3.grams_in_stock
  - type: recovery
    note: Mistypes title at first.
    score: 0.99
    steps:
      - {tool: find_recipes, args: {title: Flapjack}}
      - tool: find_recipes
        args: {title: Flapjacks}
        pick: {where: {kept_in: blue binder}}
        reasoning: Titles repeat, so take the version kept in the named place.
      - {tool: list_ingredients, args: {recipe_id: 29490}, reasoning: See what one batch needs.}
      - {tool: list_pantry, reasoning: Get the stock and the price of each item.}
      - tool: order_item
        args: {item_id: 41574, grams: 255}
        reasoning: Scale the recipe and order the missing weight of each short ingredient.
      - tool: order_item
        args: {item_id: 39831, grams: 44}
        reasoning: Scale the recipe and order the missing weight of each short ingredient.
      - {tool: submit, args: {answer: 1.17}}
  - type: instructive
    note: Takes the row of find_recipes with kept_in = 'green notebook'.
    score: 0
    steps:
      - {tool: find_recipes, args: {title: Flapjacks}, pick: {where: {kept_in: green notebook}}}
      - {tool: list_ingredients, args: {recipe_id: 35388}}
      - {tool: list_pantry}
      - {tool: order_item, args: {item_id: 38465, grams: 53}}
      - {tool: order_item, args: {item_id: 41574, grams: 115}}
      - {tool: submit, args: {answer: 0.76}}

rubric:
  - id: shortfall_ordered
    check: state
    weight: 0.45
    sql: |-
      SELECT item_id, grams FROM orders WHERE status = 'placed' ORDER BY item_id
    expect: [[39831, 44], [41574, 255]]
  - id: right_answer
    check: answer
    weight: 0.45
    expect: 1.17
    after_writes: true
    rests_on: [335, 58, 72, 10.19, 415, 2.84]
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: reorder everything for a recipe that the pantry is short of
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 2
