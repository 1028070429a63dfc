# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: book-field-irrigation-1fb005-s0-c2
family: book-field-irrigation-1fb005
title: Book irrigation for a dry field from the cheapest source
kind: workflow
domain: agriculture
complexity: medium
tags: [irrigation, scheduling, costing]

prompt: >-
  The crop in Mill Meadow is drying out. Could you book one irrigation run there for 2024-11-22? It
  should make up exactly the deficit in the field's most recent valid moisture reading: each mm
  takes 10 cubic metres per hectare, and round the total to the nearest cubic metre. Use the
  cheapest open source in the field's zone that has at least that much available. Then tell me what
  the water will cost, just the amount, to two decimals. A short note on the field's record for the
  crew would be welcome, but isn't essential.

seed_sql: |
  CREATE TABLE zones (id INTEGER PRIMARY KEY, name TEXT NOT NULL);
  CREATE TABLE fields (id INTEGER PRIMARY KEY, zone_id INTEGER NOT NULL REFERENCES zones (id), name TEXT NOT NULL UNIQUE, area_ha REAL NOT NULL, fallow INTEGER NOT NULL);
  CREATE TABLE moisture_readings (id INTEGER PRIMARY KEY, field_id INTEGER NOT NULL REFERENCES fields (id), taken_on TEXT NOT NULL, status TEXT NOT NULL, deficit_mm INTEGER NOT NULL);
  CREATE TABLE water_sources (id INTEGER PRIMARY KEY, zone_id INTEGER NOT NULL REFERENCES zones (id), name TEXT NOT NULL, status TEXT NOT NULL, available_m3 INTEGER NOT NULL, price_per_m3 REAL NOT NULL);
  CREATE TABLE irrigation_runs (id INTEGER PRIMARY KEY, field_id INTEGER NOT NULL REFERENCES fields (id), source_id INTEGER NOT NULL REFERENCES water_sources (id), day TEXT NOT NULL, volume_m3 INTEGER NOT NULL);
  CREATE TABLE field_notes (field_id INTEGER NOT NULL REFERENCES fields (id), body TEXT NOT NULL);
  CREATE TABLE paddocks (name TEXT NOT NULL, livestock TEXT NOT NULL, trough_type TEXT NOT NULL);
  CREATE TABLE soil_tests (field_id INTEGER NOT NULL REFERENCES fields (id), tested_on TEXT NOT NULL, ph REAL NOT NULL, texture TEXT NOT NULL);
  CREATE TABLE water_samples (zone_id INTEGER NOT NULL REFERENCES zones (id), sampled_on TEXT NOT NULL, nitrate_mg_l REAL NOT NULL);
  CREATE TABLE pumps (zone_id INTEGER NOT NULL REFERENCES zones (id), model TEXT NOT NULL, serviced_on TEXT NOT NULL);
  CREATE TABLE machines (name TEXT NOT NULL, shed TEXT NOT NULL);
  CREATE TABLE feed_stock (product TEXT NOT NULL, bags INTEGER NOT NULL);
  CREATE TABLE suppliers (name TEXT NOT NULL, trade TEXT NOT NULL, email TEXT NOT NULL);
  INSERT INTO zones (id, name) VALUES
    (50001, 'Hillside'),
    (52316, 'Riverside'),
    (53264, 'East Levels');
  INSERT INTO paddocks (name, livestock, trough_type) VALUES
    ('Orchard Paddock', 'Heifers', 'Concrete'),
    ('Home Paddock', 'Ewes', 'Galvanised');
  INSERT INTO machines (name, shed) VALUES
    ('Round baler', 'Dutch barn'),
    ('Loader tractor', 'Main barn'),
    ('Seed drill', 'Workshop');
  INSERT INTO feed_stock (product, bags) VALUES
    ('Calf pellets', 29),
    ('Ewe nuts', 44),
    ('Rolled barley', 73);
  INSERT INTO suppliers (name, trade, email) VALUES
    ('Fujimoto Seeds', 'Seed', 'orders@fujimoto.example.com'),
    ('Olsen Fuels', 'Diesel', 'sales@olsen.example.com');
  INSERT INTO fields (id, zone_id, name, area_ha, fallow) VALUES
    (34303, 53264, 'Long Acre South', 1.6, 1),
    (35549, 52316, 'Mill Meadow', 4.5, 0),
    (36875, 50001, 'Top Piece', 2.2, 0),
    (37247, 53264, 'Willow Bottom', 3.7, 0),
    (39062, 52316, 'Long Acre', 2.9, 0),
    (39246, 50001, 'Church Field', 5.9, 0);
  INSERT INTO water_sources (id, zone_id, name, status, available_m3, price_per_m3) VALUES
    (42148, 53264, 'Willow Lagoon', 'open', 3650, 0.12),
    (42859, 50001, 'Old Well', 'closed', 2700, 0.03),
    (43140, 53264, 'East Borehole', 'open', 6100, 0.22),
    (44005, 52316, 'North Borehole', 'open', 4300, 0.2),
    (44389, 53264, 'Brook Intake', 'closed', 7800, 0.04),
    (44705, 50001, 'Lane Mains', 'open', 16400, 1.22),
    (45392, 52316, 'Mill Pond', 'open', 1150, 0.09),
    (46072, 53264, 'Catchwater Drain', 'open', 1180, 0.07),
    (46533, 52316, 'River Intake', 'closed', 9200, 0.05),
    (46729, 50001, 'Barn Roof Tank', 'open', 640, 0.08),
    (47280, 50001, 'Hill Reservoir', 'open', 5250, 0.15),
    (48091, 52316, 'Yard Mains', 'open', 18500, 1.18);
  INSERT INTO water_samples (zone_id, sampled_on, nitrate_mg_l) VALUES
    (53264, '2024-08-16', 18.4),
    (50001, '2024-08-15', 8.4),
    (52316, '2024-08-14', 16.0);
  INSERT INTO pumps (zone_id, model, serviced_on) VALUES
    (52316, 'Caprari MEC-A', '2024-07-17'),
    (50001, 'Grundfos CR', '2024-07-24'),
    (53264, 'Rovatti F', '2024-07-31');
  INSERT INTO moisture_readings (id, field_id, taken_on, status, deficit_mm) VALUES
    (27637, 35549, '2024-11-13', 'faulty', 3),
    (28024, 39246, '2024-11-10', 'valid', 13),
    (28163, 37247, '2024-11-22', 'faulty', 66),
    (28587, 34303, '2024-11-15', 'valid', 41),
    (29003, 39246, '2024-11-17', 'valid', 27),
    (29571, 36875, '2024-11-20', 'valid', 19),
    (29707, 37247, '2024-11-12', 'valid', 22),
    (30024, 39062, '2024-11-19', 'faulty', 58),
    (30402, 39062, '2024-11-07', 'valid', 16),
    (30911, 39062, '2024-11-18', 'valid', 23),
    (31300, 35549, '2024-11-19', 'valid', 31),
    (31564, 39246, '2024-11-18', 'faulty', 4),
    (32087, 37247, '2024-11-21', 'valid', 34),
    (32251, 35549, '2024-11-08', 'valid', 36),
    (32932, 36875, '2024-11-21', 'faulty', 47),
    (33133, 36875, '2024-11-09', 'valid', 28);
  INSERT INTO soil_tests (field_id, tested_on, ph, texture) VALUES
    (35549, '2024-06-25', 7.1, 'Silt loam'),
    (39246, '2024-06-27', 6.6, 'Clay loam'),
    (36875, '2024-06-27', 5.9, 'Loamy sand'),
    (37247, '2024-07-02', 6.2, 'Peaty loam'),
    (39062, '2024-06-25', 6.4, 'Sandy loam');
  INSERT INTO irrigation_runs (id, field_id, source_id, day, volume_m3) VALUES
    (19634, 35549, 44005, '2024-11-10', 1872),
    (21345, 39246, 47280, '2024-10-31', 1428),
    (22723, 39062, 45392, '2024-10-25', 714),
    (24258, 36875, 47280, '2024-11-11', 728);

tools:
  - name: mark_field_fallow
    description: Mark a field as fallow, taking it out of production.
    role: noise
    cost: 2
    params: {field_id: {type: integer}}
    sql: |-
      UPDATE fields SET fallow = 1 WHERE id = :field_id
  - name: list_water_sources
    description: List a zone's water sources, with status, supply and price.
    role: required
    params: {zone_id: {type: integer}}
    sql: |-
      SELECT id AS source_id, name, status, available_m3, price_per_m3 FROM water_sources WHERE zone_id = :zone_id ORDER BY id
  - name: book_irrigation
    description: Book an irrigation run for a field from a water source.
    role: required
    cost: 2
    params:
      field_id: {type: integer}
      source_id: {type: integer}
      day: {type: string, description: YYYY-MM-DD}
      volume_m3: {type: integer, description: Whole cubic metres}
    sql: |-
      INSERT INTO irrigation_runs (field_id, source_id, day, volume_m3) VALUES (:field_id, :source_id, :day, :volume_m3)
  - name: list_moisture_readings
    description: List a field's soil moisture readings, with status and deficit.
    role: required
    params: {field_id: {type: integer}}
    sql: |-
      SELECT taken_on, status, deficit_mm FROM moisture_readings WHERE field_id = :field_id ORDER BY id
  - name: find_paddock
    description: Find a paddock by name, with its livestock and trough.
    role: noise
    params: {name: {type: string}}
    sql: |-
      SELECT livestock, trough_type FROM paddocks WHERE name = :name COLLATE NOCASE
  - name: find_field
    description: Find a field by name, with its area and its zone.
    role: required
    params: {name: {type: string}}
    sql: |-
      SELECT id AS field_id, zone_id, area_ha FROM fields WHERE name = :name COLLATE NOCASE
  - name: add_field_note
    description: Add a note to a field's record for the crew to read.
    role: optional
    cost: 2
    params: {field_id: {type: integer}, body: {type: string, free: true, filled: true}}
    sql: |-
      INSERT INTO field_notes (field_id, body) VALUES (:field_id, :body)

noise_ratio: 0.3
limits: {max_steps: 10, budget: 12}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: find_field
        args: {name: Mill Meadow}
        reasoning: Get the field's id, area and zone.
      - tool: list_moisture_readings
        args: {field_id: 35549}
        pick: {where: {status: valid}, max: taken_on}
        reasoning: Take the deficit from the most recent reading that is valid.
      - tool: list_water_sources
        args: {zone_id: 52316}
        reasoning: See which sources are open, what they hold and what they cost.
      - tool: book_irrigation
        args: {field_id: 35549, source_id: 44005, day: "2024-11-22", volume_m3: 1395}
        computed:
          source_id: |-
            SELECT step3.source_id FROM step1, step2, step3 WHERE step3.status = 'open' AND step3.available_m3 >= ROUND(step2.deficit_mm * step1.area_ha * 10) ORDER BY step3.price_per_m3 LIMIT 1
          volume_m3: |-
            SELECT CAST(ROUND(step2.deficit_mm * step1.area_ha * 10) AS INTEGER) FROM step1, step2
        reasoning: Work out the volume and book it from the cheapest open source that can cover it.
      - tool: add_field_note
        args: {field_id: 35549, body: An irrigation run has been booked for this field.}
        reasoning: Let the crew know.
      - tool: submit
        args: {answer: 279}
        computed:
          answer: |-
            SELECT ROUND(MIN(ROUND(step2.deficit_mm * step1.area_ha * 10) * step3.price_per_m3), 2) FROM step1, step2, step3 WHERE step3.status = 'open' AND step3.available_m3 >= ROUND(step2.deficit_mm * step1.area_ha * 10)
  - type: minimal
    score: 0.9
    steps:
      - {tool: find_field, args: {name: Mill Meadow}}
      - tool: list_moisture_readings
        args: {field_id: 35549}
        pick: {where: {status: valid}, max: taken_on}
      - {tool: list_water_sources, args: {zone_id: 52316}}
      - tool: book_irrigation
        args: {field_id: 35549, source_id: 44005, day: "2024-11-22", volume_m3: 1395}
        computed:
          source_id: |-
            SELECT step3.source_id FROM step1, step2, step3 WHERE step3.status = 'open' AND step3.available_m3 >= ROUND(step2.deficit_mm * step1.area_ha * 10) ORDER BY step3.price_per_m3 LIMIT 1
          volume_m3: |-
            SELECT CAST(ROUND(step2.deficit_mm * step1.area_ha * 10) AS INTEGER) FROM step1, step2
      - tool: submit
        args: {answer: 279}
        computed:
          answer: |-
            SELECT ROUND(MIN(ROUND(step2.deficit_mm * step1.area_ha * 10) * step3.price_per_m3), 2) FROM step1, step2, step3 WHERE step3.status = 'open' AND step3.available_m3 >= ROUND(step2.deficit_mm * step1.area_ha * 10)
  - type: recovery
    note: Tries find_paddock before find_field.
    score: 0.99
    steps:
      - {tool: find_paddock, args: {name: Mill Meadow}}
      - tool: find_field
        args: {name: Mill Meadow}
        reasoning: Get the field's id, area and zone.
      - tool: list_moisture_readings
        args: {field_id: 35549}
        pick: {where: {status: valid}, max: taken_on}
        reasoning: Take the deficit from the most recent reading that is valid.
      - tool: list_water_sources
        args: {zone_id: 52316}
        reasoning: See which sources are open, what they hold and what they cost.
      - tool: book_irrigation
        args: {field_id: 35549, source_id: 44005, day: "2024-11-22", volume_m3: 1395}
        reasoning: Work out the volume and book it from the cheapest open source that can cover it.
      - tool: add_field_note
        args: {field_id: 35549, body: An irrigation run has been booked for this field.}
        reasoning: Let the crew know.
      - {tool: submit, args: {answer: 279}}
  - type: instructive
    note: Takes the row of list_moisture_readings with status = 'valid' and the smallest taken_on.
    score: 0
    steps:
      - {tool: find_field, args: {name: Mill Meadow}}
      - tool: list_moisture_readings
        args: {field_id: 35549}
        pick: {where: {status: valid}, min: taken_on}
      - {tool: list_water_sources, args: {zone_id: 52316}}
      - tool: book_irrigation
        args: {field_id: 35549, source_id: 44005, day: "2024-11-22", volume_m3: 1620}
      - tool: add_field_note
        args: {field_id: 35549, body: An irrigation run has been booked for this field.}
      - {tool: submit, args: {answer: 324}}

rubric:
  - id: run_booked
    check: state
    weight: 0.4
    sql: |-
      SELECT field_id, source_id, day, volume_m3 FROM irrigation_runs WHERE field_id = 35549 AND day = '2024-11-22'
    expect: [[35549, 44005, "2024-11-22", 1395]]
  - id: crew_noted
    check: state
    weight: 0.1
    required: false
    sql: |-
      SELECT field_id FROM field_notes
    expect: [[35549]]
  - id: right_answer
    check: answer
    weight: 0.4
    expect: 279
    after_writes: true
    rests_on: [4.5, 31, 4300, 0.2]
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects, ignore: [field_notes.body]}

provenance:
  scenario: water stuff on the farm
  model: model-written
  prompt_version: d9ab5d73
  seed: 0
  case: 2
