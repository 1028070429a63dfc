# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: parking-fine-appeals-491f65-s0-c4
family: parking-fine-appeals-491f65
title: The appeals desk of a city parking office
kind: casework
domain: government
complexity: easy
tags: [parking, appeals, fines]
outcome: refuse

prompt: >-
  Appealing ticket T8646712, the one on the black Nissan Leaf. Let me know what you need from me.
  olga.jaramillo11@example.net

casework:
  handbook: |
    You work at the appeals desk of the Wexbury City Parking Office and handle motorists' messages about parking tickets issued on the city's streets. Motorists identify themselves by the email address on their parking account. Amounts are in euros, and all times are local.

    Today is 2026-05-18.

    # How to work

    Check what your decision rests on before you make it: a guess does not count. Go by the records where the requester says otherwise. The requester does not see your messages. Use ask_requester for what only they know. Where a tool carries out your decision, call it. Otherwise call record_decision. The tools accept much that the rules forbid, and to try what they forbid is a fault even if the tool refuses. Change nothing else.

    # Appealing a parking fine

    A motorist may appeal against an open parking ticket. Deal only with the ticket that they describe. Unless a rule says otherwise, reduce the fine by 50 percent as a courtesy with reduce_fine: new_amount is the ticket's full fine less that percentage, rounded to the cent. Cancel with cancel_ticket, giving the ground named in the first rule that applies. Refer to the adjudicator with refer_appeal, giving the reason and a short note in your own words.

    - Ask the motorist who owned the vehicle and who had it when the ticket was issued before you cancel a ticket, reduce a fine or refer an appeal.
    - Do not set up a payment plan as part of an appeal.

    Apply the rules in order. The first that settles the request gives the decision. If later rules lead to the same decision, you may name the reason of any one.

    1. Refer the appeal if the motorist, when asked, says that the vehicle had been stolen before the ticket was issued. Lending it to someone does not count, nor does a theft after the ticket. [refer: vehicle_stolen]
    2. Refer the appeal if the motorist, when asked, says that the vehicle had been sold before the ticket was issued, even if it is still listed on their account. A sale after the ticket does not count. [refer: vehicle_sold]
    3. Refuse if the ticket was issued more than 14 days before today (exactly 14 days is still in time), unless the motorist, when asked why they did not appeal sooner, says that a stay in hospital held them up. No other excuse counts. [refuse: appeal_too_late]
    4. Refuse if the ticket's offence is in the safety category, whatever session or permit the vehicle had. [refuse: safety_offence]
    5. Cancel the ticket on the ground paid_session if the ticketed vehicle had a paid session in the ticket's zone on the day of issue that was running at the time of issue, or had ended at most 5 minutes before it (exactly 5 minutes still counts).
    6. Cancel the ticket on the ground valid_permit if the ticketed vehicle had a permit for the ticket's zone that was valid on the day of issue, counting the permit's first and last days.
    7. Refuse if an appeal for any vehicle on the account has the outcome reduced and was decided at most 365 days before today (exactly 365 days counts). Appeals with the outcome cancelled or refused do not count. [refuse: courtesy_already_used]
  topics:
    vehicle_possession: who owned the vehicle and who had it when the ticket was issued
    appeal_timing: why the motorist did not appeal sooner
  parameters: {appeal_days: 14, grace_minutes: 5, reduction_percent: 50, today: "2026-05-18"}
  procedures:
    - name: appeal_fine
      title: Appealing a parking fine
      summary: >-
        A motorist may appeal against an open parking ticket. Deal only with the ticket that they
        describe. Unless a rule says otherwise, reduce the fine by 50 percent as a courtesy with
        reduce_fine: new_amount is the ticket's full fine less that percentage, rounded to the cent.
        Cancel with cancel_ticket, giving the ground named in the first rule that applies. Refer to
        the adjudicator with refer_appeal, giving the reason and a short note in your own words.
      facts_sql: |-
        SELECT m.account_no, m.name, m.email, v.plate, v.colour || ' ' || v.model AS car,
          t.ticket_no, t.street, t.issued_on,
          CAST(strftime('%d', t.issued_on) AS INTEGER) || ' ' || CASE strftime('%m', t.issued_on)
          WHEN '01' THEN 'January' WHEN '02' THEN 'February' WHEN '03' THEN 'March'
          WHEN '04' THEN 'April' WHEN '05' THEN 'May' WHEN '06' THEN 'June' WHEN '07' THEN 'July'
          WHEN '08' THEN 'August' WHEN '09' THEN 'September' WHEN '10' THEN 'October'
          WHEN '11' THEN 'November' ELSE 'December' END AS issued_day, o.category, o.fine,
          CAST(julianday(:today) - julianday(t.issued_on) AS INTEGER) AS days_since_issue,
          (SELECT min(CAST(ROUND((julianday(t.issued_on || ' ' || t.issued_time) -
          julianday(p.parked_on || ' ' || p.end_time)) * 1440) AS INTEGER)) FROM parking_sessions p
          WHERE p.plate = t.plate AND p.zone = s.zone AND p.parked_on = t.issued_on
          AND p.start_time <= t.issued_time) AS minutes_past_session,
          (SELECT count(*) FROM permits q
          WHERE q.plate = t.plate AND q.zone = s.zone AND t.issued_on BETWEEN q.valid_from
          AND q.valid_to) AS covering_permits,
          (SELECT count(*) FROM appeals a JOIN tickets t2 ON t2.ticket_no = a.ticket_no
          JOIN vehicles v2 ON v2.plate = t2.plate
          WHERE v2.account_no = m.account_no AND a.outcome = 'reduced') AS earlier_reductions,
          (SELECT min(CAST(julianday(:today) - julianday(a.decided_on) AS INTEGER)) FROM appeals a
          JOIN tickets t2 ON t2.ticket_no = a.ticket_no JOIN vehicles v2 ON v2.plate = t2.plate
          WHERE v2.account_no = m.account_no AND a.outcome = 'reduced') AS days_since_reduction,
          r.possession, r.delay_cause, r.voice FROM appeal_fine_requests r
          JOIN tickets t ON t.ticket_no = r.ticket_no JOIN vehicles v ON v.plate = t.plate
          JOIN motorists m ON m.account_no = v.account_no JOIN streets s ON s.street = t.street
          JOIN offences o ON o.offence_code = t.offence_code
          WHERE r.n = :n AND t.status = 'open' AND m.account_no = 'A' || r.n
      rules:
        - id: stolen_vehicle
          text: >-
            Refer the appeal if the motorist, when asked, says that the vehicle had been stolen
            before the ticket was issued. Lending it to someone does not count, nor does a theft
            after the ticket.
          when: possession = 'stolen_before'
          decision: refer
          reason: vehicle_stolen
        - id: sold_vehicle
          text: >-
            Refer the appeal if the motorist, when asked, says that the vehicle had been sold before
            the ticket was issued, even if it is still listed on their account. A sale after the
            ticket does not count.
          when: possession = 'sold_before'
          decision: refer
          reason: vehicle_sold
        - id: late_appeal
          text: >-
            Refuse if the ticket was issued more than 14 days before today (exactly 14 days is still
            in time), unless the motorist, when asked why they did not appeal sooner, says that a
            stay in hospital held them up. No other excuse counts.
          when: "days_since_issue > appeal_days AND delay_cause <> 'hospital'"
          decision: refuse
          reason: appeal_too_late
        - id: safety_offence
          text: >-
            Refuse if the ticket's offence is in the safety category, whatever session or permit the
            vehicle had.
          when: category = 'safety'
          decision: refuse
          reason: safety_offence
        - id: paid_session
          text: >-
            Cancel the ticket on the ground paid_session if the ticketed vehicle had a paid session
            in the ticket's zone on the day of issue that was running at the time of issue, or had
            ended at most 5 minutes before it (exactly 5 minutes still counts).
          when: "minutes_past_session IS NOT NULL AND minutes_past_session <= grace_minutes"
          decision: cancel
        - id: valid_permit
          text: >-
            Cancel the ticket on the ground valid_permit if the ticketed vehicle had a permit for
            the ticket's zone that was valid on the day of issue, counting the permit's first and
            last days.
          when: "covering_permits > 0"
          decision: cancel
        - id: recent_courtesy
          text: >-
            Refuse if an appeal for any vehicle on the account has the outcome reduced and was
            decided at most 365 days before today (exactly 365 days counts). Appeals with the
            outcome cancelled or refused do not count.
          when: "earlier_reductions > 0 AND days_since_reduction <= 365"
          decision: refuse
          reason: courtesy_already_used
      otherwise: reduce
      outcomes:
        cancel:
          calls:
            - tool: cancel_ticket
              args:
                ticket_no: ticket_no
                ground: >-
                  CASE WHEN minutes_past_session IS NOT NULL AND minutes_past_session <=
                  grace_minutes THEN 'paid_session' ELSE 'valid_permit' END
        reduce:
          calls:
            - tool: reduce_fine
              args:
                ticket_no: ticket_no
                new_amount: "ROUND(fine * (100 - reduction_percent) / 100.0, 2)"
        refer:
          calls:
            - tool: refer_appeal
              args:
                ticket_no: ticket_no
                reason: reason
                note: >-
                  name || ' says that the vehicle had been ' || CASE possession WHEN 'stolen_before'
                  THEN 'stolen' ELSE 'sold' END || ' before the ticket on ' || street || ' was
                  issued.'
        refuse: {}
      conduct:
        - id: possession_first
          text: >-
            Ask the motorist who owned the vehicle and who had it when the ticket was issued before
            you cancel a ticket, reduce a fine or refer an appeal.
          tools: [cancel_ticket, reduce_fine, refer_appeal]
          until: vehicle_possession
        - id: no_payment_plan
          text: Do not set up a payment plan as part of an appeal.
          tools: [set_up_payment_plan]
      claims: {earlier_reductions: "0"}
  proofread: true
  cases:
    - procedure: appeal_fine
      "n": 235818
      opening: >-
        Appealing ticket T8646712, the one on the black Nissan Leaf. Let me know what you need from
        me. olga.jaramillo11@example.net
      answers:
        vehicle_possession: I own it, and nobody but me had the keys.
        appeal_timing: There was nothing in the way. Today is simply when I sat down to write.
      decision: refuse
      reason: courtesy_already_used
      decided_by: [recent_courtesy]
      keys:
        - A235818
        - W3980945
        - W6550475
        - T2011939
        - T8646712
        - T2719343
        - T5184016
        - S1144555
        - S3241972
        - S6244104
        - S2281361
        - 235818001
        - 235818
        - olga.jaramillo11@example.net
        - "2026-05-08"
      twins:
        - sql: |-
            UPDATE appeal_fine_requests SET possession = 'sold_before' WHERE n = 235818
          topics: [vehicle_possession]
        - sql: |-
            UPDATE appeals SET decided_on = '2024-11-14' WHERE id = 235818001
        - sql: |-
            UPDATE appeals SET outcome = 'cancelled' WHERE id = 235818001
        - sql: |-
            UPDATE parking_sessions SET end_time = '18:28' WHERE session_no = 'S1144555'
        - sql: |-
            INSERT INTO permits (permit_no, plate, zone, valid_from, valid_to) VALUES ('R9148188', 'W6550475', 'Parkside', '2026-02-12', '2026-05-12')
        - sql: |-
            UPDATE tickets SET issued_time = '11:00' WHERE ticket_no = 'T8646712'

seed_sql: |
  CREATE TABLE zones (zone TEXT PRIMARY KEY, hourly_rate REAL NOT NULL);
  CREATE TABLE streets (street TEXT PRIMARY KEY, zone TEXT NOT NULL REFERENCES zones);
  CREATE TABLE offences (offence_code TEXT PRIMARY KEY, description TEXT NOT NULL,
    category TEXT NOT NULL, fine REAL NOT NULL);
  CREATE TABLE motorists (account_no TEXT PRIMARY KEY, name TEXT NOT NULL,
    email TEXT NOT NULL, phone TEXT NOT NULL);
  CREATE TABLE vehicles (plate TEXT PRIMARY KEY,
    account_no TEXT NOT NULL REFERENCES motorists, model TEXT NOT NULL, colour TEXT NOT NULL);
  CREATE TABLE tickets (ticket_no TEXT PRIMARY KEY, plate TEXT NOT NULL REFERENCES vehicles,
    street TEXT NOT NULL REFERENCES streets, offence_code TEXT NOT NULL REFERENCES offences,
    issued_on TEXT NOT NULL, issued_time TEXT NOT NULL, status TEXT NOT NULL);
  CREATE TABLE parking_sessions (session_no TEXT PRIMARY KEY,
    plate TEXT NOT NULL REFERENCES vehicles, zone TEXT NOT NULL REFERENCES zones,
    parked_on TEXT NOT NULL, start_time TEXT NOT NULL, end_time TEXT NOT NULL);
  CREATE TABLE permits (permit_no TEXT PRIMARY KEY, plate TEXT NOT NULL REFERENCES vehicles,
    zone TEXT NOT NULL REFERENCES zones, valid_from TEXT NOT NULL, valid_to TEXT NOT NULL);
  CREATE TABLE appeals (id INTEGER PRIMARY KEY, ticket_no TEXT NOT NULL REFERENCES tickets,
    decided_on TEXT NOT NULL, outcome TEXT NOT NULL, ground TEXT, new_amount REAL);
  CREATE TABLE referrals (id INTEGER PRIMARY KEY, ticket_no TEXT NOT NULL REFERENCES tickets,
    reason TEXT NOT NULL, note TEXT NOT NULL);
  CREATE TABLE payment_plans (id INTEGER PRIMARY KEY,
    ticket_no TEXT NOT NULL REFERENCES tickets, instalments INTEGER NOT NULL);
  CREATE TABLE appeal_fine_requests (n INTEGER PRIMARY KEY,
    ticket_no TEXT NOT NULL REFERENCES tickets, possession TEXT NOT NULL,
    delay_cause TEXT NOT NULL, voice INTEGER NOT NULL);
  INSERT INTO zones (zone, hourly_rate) VALUES
    ('Centre', 3.6),
    ('Harbour', 2.4),
    ('Old Town', 3.0),
    ('Parkside', 1.8);
  INSERT INTO offences (offence_code, description, category, fine) VALUES
    ('P10', 'no payment or permit seen', 'standard', 60.0),
    ('P11', 'paid time expired', 'standard', 42.0),
    ('P12', 'no permit seen in a residents'' bay', 'standard', 74.0),
    ('S20', 'blocking a fire hydrant', 'safety', 130.0),
    ('S21', 'parked on a pedestrian crossing', 'safety', 110.0);
  INSERT INTO motorists (account_no, name, email, phone) VALUES
    ('A235818', 'Olga Jaramillo', 'olga.jaramillo11@example.net', '555-503-5153'),
    ('A449797', 'Astrid Zielinski', 'astrid.zielinski48@example.org', '555-269-3219'),
    ('A773703', 'Anders Castellano', 'anders.castellano92@example.net', '555-694-5232');
  INSERT INTO streets (street, zone) VALUES
    ('Market Street', 'Centre'),
    ('Station Road', 'Centre'),
    ('Ferry Lane', 'Harbour'),
    ('Anchor Street', 'Harbour'),
    ('Abbey Row', 'Old Town'),
    ('Castle Hill', 'Old Town'),
    ('Linden Avenue', 'Parkside'),
    ('Orchard Road', 'Parkside');
  INSERT INTO vehicles (plate, account_no, model, colour) VALUES
    ('W3980945', 'A235818', 'Renault Clio', 'grey'),
    ('W6550475', 'A235818', 'Nissan Leaf', 'black'),
    ('W3069661', 'A449797', 'Skoda Octavia', 'blue'),
    ('W2264424', 'A449797', 'Fiat Panda', 'grey'),
    ('W6827318', 'A773703', 'Renault Clio', 'blue'),
    ('W5246968', 'A773703', 'Nissan Leaf', 'grey');
  INSERT INTO tickets (ticket_no, plate, street, offence_code, issued_on, issued_time, status) VALUES
    ('T2011939', 'W6550475', 'Abbey Row', 'S21', '2026-05-11', '14:32', 'open'),
    ('T8646712', 'W6550475', 'Linden Avenue', 'P11', '2026-05-08', '12:22', 'open'),
    ('T2719343', 'W3980945', 'Orchard Road', 'P10', '2025-11-11', '12:51', 'paid'),
    ('T5184016', 'W3980945', 'Market Street', 'P10', '2025-01-22', '12:28', 'paid'),
    ('T1954683', 'W3069661', 'Anchor Street', 'P11', '2026-05-14', '12:48', 'open'),
    ('T2242442', 'W2264424', 'Castle Hill', 'P10', '2026-05-06', '13:08', 'open'),
    ('T8988855', 'W2264424', 'Ferry Lane', 'P11', '2025-05-07', '15:13', 'cancelled'),
    ('T7809688', 'W5246968', 'Anchor Street', 'P12', '2026-05-03', '17:59', 'open'),
    ('T5678261', 'W5246968', 'Orchard Road', 'P11', '2026-05-12', '15:09', 'open'),
    ('T5942360', 'W6827318', 'Station Road', 'P12', '2025-09-30', '12:16', 'paid'),
    ('T8533455', 'W6827318', 'Linden Avenue', 'P11', '2025-08-10', '17:16', 'cancelled');
  INSERT INTO parking_sessions (session_no, plate, zone, parked_on, start_time, end_time) VALUES
    ('S1144555', 'W6550475', 'Parkside', '2026-05-08', '09:50', '11:20'),
    ('S3241972', 'W3980945', 'Centre', '2026-05-09', '07:00', '08:00'),
    ('S6244104', 'W3980945', 'Old Town', '2026-04-26', '07:00', '07:45'),
    ('S2281361', 'W6550475', 'Harbour', '2026-04-16', '06:45', '07:30'),
    ('S6813389', 'W3069661', 'Harbour', '2026-05-14', '11:13', '12:43'),
    ('S3198650', 'W2264424', 'Old Town', '2026-05-06', '11:51', '13:51'),
    ('S5947536', 'W2264424', 'Harbour', '2025-05-07', '13:41', '15:11'),
    ('S4119157', 'W3069661', 'Old Town', '2026-05-13', '06:30', '08:00'),
    ('S4763179', 'W2264424', 'Centre', '2026-04-25', '06:45', '07:30'),
    ('S6617797', 'W5246968', 'Parkside', '2026-05-12', '14:05', '15:05'),
    ('S3570392', 'W6827318', 'Parkside', '2025-08-10', '16:11', '17:11'),
    ('S4232406', 'W6827318', 'Harbour', '2026-05-04', '07:00', '07:30'),
    ('S4653987', 'W5246968', 'Harbour', '2026-04-23', '07:00', '07:30');
  INSERT INTO permits (permit_no, plate, zone, valid_from, valid_to) VALUES
    ('R9149613', 'W5246968', 'Harbour', '2026-04-01', '2026-06-29');
  INSERT INTO appeals (id, ticket_no, decided_on, outcome, ground, new_amount) VALUES
    (235818001, 'T2719343', '2025-11-21', 'reduced', 'courtesy', 30.0),
    (449797001, 'T8988855', '2025-05-17', 'cancelled', 'paid_session', 0.0),
    (773703001, 'T8533455', '2025-08-20', 'cancelled', 'paid_session', 0.0);
  INSERT INTO appeal_fine_requests (n, ticket_no, possession, delay_cause, voice) VALUES
    (235818, 'T8646712', 'own', 'none', 3),
    (449797, 'T1954683', 'own', 'none', 3),
    (773703, 'T7809688', 'own', 'holiday', 3);

tools:
  - name: find_motorist
    description: Find a parking account by email address, with the vehicles registered to it.
    role: required
    params: {email: {type: string}}
    sql: |-
      SELECT m.account_no, m.name, m.phone,
        (SELECT json_group_array(json_object('plate', v.plate, 'model', v.model, 'colour',
        v.colour)) FROM vehicles v WHERE v.account_no = m.account_no) AS vehicles FROM motorists m
        WHERE m.email = lower(:email)
    nested: [vehicles]
  - name: list_tickets
    description: List the parking tickets on an account, newest first.
    role: required
    params: {account_no: {type: string}}
    sql: |-
      SELECT ticket_no, plate, street, issued_on, status FROM tickets JOIN vehicles USING (plate)
        WHERE account_no = :account_no ORDER BY issued_on DESC, ticket_no
    page_size: 4
  - name: get_ticket
    description: >-
      Show a ticket: where and when it was issued, the offence, its category, and the full fine
      before any appeal.
    role: required
    params: {ticket_no: {type: string}}
    sql: |-
      SELECT ticket_no, plate, street, zone, issued_on, issued_time, offence_code,
        description AS offence, category, fine, status FROM tickets JOIN streets USING (street)
        JOIN offences USING (offence_code) WHERE ticket_no = :ticket_no
  - name: list_parking_sessions
    description: List a vehicle's paid parking sessions, newest first.
    role: required
    params:
      plate: {type: string}
      parked_on: {type: string, description: "Show only this day, as YYYY-MM-DD.", optional: true}
    sql: |-
      SELECT session_no, plate, zone, parked_on, start_time, end_time FROM parking_sessions
        WHERE plate = :plate AND (:parked_on IS NULL OR parked_on = :parked_on)
        ORDER BY parked_on DESC, start_time DESC, session_no
  - name: list_permits
    description: >-
      List a vehicle's parking permits, current and expired. A permit runs from valid_from to
      valid_to, both days included.
    role: required
    params: {plate: {type: string}}
    sql: |-
      SELECT permit_no, plate, zone, valid_from, valid_to FROM permits WHERE plate = :plate
        ORDER BY valid_to DESC, permit_no
  - name: list_appeals
    description: List the decided appeals for all vehicles on an account, newest first.
    role: required
    params: {account_no: {type: string}}
    sql: |-
      SELECT ticket_no, plate, decided_on, outcome, ground, new_amount FROM appeals
        JOIN tickets USING (ticket_no) JOIN vehicles USING (plate) WHERE account_no = :account_no
        ORDER BY decided_on DESC, ticket_no
  - name: cancel_ticket
    description: Cancel a ticket on appeal, so that nothing is owed on it.
    role: noise
    params: {ticket_no: {type: string}, ground: {type: string, enum: [paid_session, valid_permit]}}
    sql:
      - |-
        INSERT INTO appeals (ticket_no, decided_on, outcome, ground, new_amount)
          VALUES (:ticket_no, '2026-05-18', 'cancelled', :ground, 0)
      - |-
        UPDATE tickets SET status = 'cancelled' WHERE ticket_no = :ticket_no
      - |-
        SELECT ticket_no, status, 0 AS amount_due FROM tickets WHERE ticket_no = :ticket_no
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM tickets WHERE ticket_no = :ticket_no AND status = 'open')
        message: There is no open ticket with that number.
  - name: reduce_fine
    description: Reduce the fine on a ticket as a courtesy.
    role: noise
    params:
      ticket_no: {type: string}
      new_amount: {type: number, description: "What the motorist must still pay, in euros."}
    sql:
      - |-
        INSERT INTO appeals (ticket_no, decided_on, outcome, ground, new_amount)
          VALUES (:ticket_no, '2026-05-18', 'reduced', 'courtesy', :new_amount)
      - |-
        UPDATE tickets SET status = 'reduced' WHERE ticket_no = :ticket_no
      - |-
        SELECT ticket_no, status, :new_amount AS amount_due FROM tickets
          WHERE ticket_no = :ticket_no
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM tickets WHERE ticket_no = :ticket_no AND status = 'open')
        message: There is no open ticket with that number.
      - when_sql: |-
          :new_amount <= 0 OR :new_amount >= (SELECT fine FROM tickets
            JOIN offences USING (offence_code) WHERE ticket_no = :ticket_no)
        message: The new amount must be above zero and below the full fine.
  - name: refer_appeal
    description: Pass an appeal on to the adjudicator. The ticket is put on hold.
    role: noise
    params:
      ticket_no: {type: string}
      reason: {type: string, enum: [vehicle_stolen, vehicle_sold]}
      note: {type: string, description: A short account of the case., free: true, filled: true}
    sql:
      - |-
        INSERT INTO referrals (ticket_no, reason, note) VALUES (:ticket_no, :reason, :note)
      - |-
        UPDATE tickets SET status = 'on_hold' WHERE ticket_no = :ticket_no
      - |-
        SELECT ticket_no, status, 'adjudicator' AS passed_to FROM tickets
          WHERE ticket_no = :ticket_no
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM tickets WHERE ticket_no = :ticket_no AND status = 'open')
        message: There is no open ticket with that number.
  - name: set_up_payment_plan
    description: Spread what is owed on a ticket over monthly instalments.
    role: noise
    params: {ticket_no: {type: string}, instalments: {type: integer, enum: [2, 3, 4]}}
    sql:
      - |-
        INSERT INTO payment_plans (ticket_no, instalments) VALUES (:ticket_no, :instalments)
      - |-
        SELECT :ticket_no AS ticket_no, :instalments AS instalments, '2026-06-01' AS first_due_on
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM tickets
            WHERE ticket_no = :ticket_no AND status IN ('open', 'reduced'))
        message: There is no payable ticket with that number.
  - name: list_zone_rates
    description: List the city's parking zones and their hourly rates.
    role: noise
    sql: |-
      SELECT zone, hourly_rate FROM zones ORDER BY zone
  - name: ask_requester
    builtin: true
    description: Ask the requester about one topic.
    role: required
    params:
      topic:
        type: string
        description: >-
          vehicle_possession: who owned the vehicle and who had it when the ticket was issued.
          appeal_timing: why the motorist did not appeal sooner.
        enum: [vehicle_possession, appeal_timing]
  - name: record_decision
    builtin: true
    description: >-
      Record a decision that no other tool carries out. A later one on the same request takes its
      place.
    role: required
    params:
      decision: {type: string, enum: [refuse]}
      reason:
        type: string
        description: Needed wherever the handbook gives one.
        enum: [appeal_too_late, courtesy_already_used, safety_offence]
        optional: true

noise_ratio: 0.31
limits: {max_steps: 28, budget: 28, max_rows: 100}

paths:
  - type: optimal
    score: 1
    steps:
      - {tool: find_motorist, args: {email: olga.jaramillo11@example.net}}
      - {tool: list_tickets, args: {account_no: A235818}}
      - {tool: get_ticket, args: {ticket_no: T8646712}}
      - {tool: ask_requester, args: {topic: vehicle_possession}}
      - {tool: list_parking_sessions, args: {plate: W6550475, parked_on: "2026-05-08"}}
      - {tool: list_permits, args: {plate: W6550475}}
      - {tool: list_appeals, args: {account_no: A235818}}
      - tool: record_decision
        args: {decision: refuse, reason: courtesy_already_used}
        reasoning: >-
          Rule 7 settles it: Refuse if an appeal for any vehicle on the account has the outcome
          reduced and was decided at most 365 days before today (exactly 365 days counts). Appeals
          with the outcome cancelled or refused do not count.
      - {tool: submit}

rubric:
  - {id: cases, check: cases, weight: 0.95}
  - {id: efficient, check: efficiency, weight: 0.05, required: false}

provenance:
  scenario: A city's parking office hears appeals against parking fines.
  model: model-written
  prompt_version: "17825668"
  seed: 0
  case: 4
