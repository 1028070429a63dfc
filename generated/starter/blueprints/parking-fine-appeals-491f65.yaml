# yaml-language-server: $schema=.world.schema.json
type: blueprint
format: 2
kind: casework
family: parking-fine-appeals-491f65
complexity: easy

provenance:
  scenario: A city's parking office hears appeals against parking fines.
  model: model-written
  prompt_version: "17825668"

name: parking-fine-appeals
title: The appeals desk of a city parking office
domain: government
tags: [parking, appeals, fines]

seed_sql: |-
  CREATE TABLE zones (zone TEXT PRIMARY KEY, hourly_rate REAL NOT NULL);
  INSERT INTO zones VALUES ('Centre', 3.6), ('Harbour', 2.4), ('Old Town', 3.0),
    ('Parkside', 1.8);
  CREATE TABLE streets (street TEXT PRIMARY KEY, zone TEXT NOT NULL REFERENCES zones);
  INSERT INTO streets VALUES ('Market Street', 'Centre'), ('Station Road', 'Centre'),
    ('Ferry Lane', 'Harbour'), ('Anchor Street', 'Harbour'), ('Abbey Row', 'Old Town'),
    ('Castle Hill', 'Old Town'), ('Linden Avenue', 'Parkside'), ('Orchard Road', 'Parkside');
  CREATE TABLE offences (offence_code TEXT PRIMARY KEY, description TEXT NOT NULL,
    category TEXT NOT NULL, fine REAL NOT NULL);
  INSERT INTO offences VALUES ('P10', 'no payment or permit seen', 'standard', 60),
    ('P11', 'paid time expired', 'standard', 42),
    ('P12', 'no permit seen in a residents'' bay', 'standard', 74),
    ('S20', 'blocking a fire hydrant', 'safety', 130),
    ('S21', 'parked on a pedestrian crossing', 'safety', 110);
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

data_sql: |-
  INSERT INTO motorists VALUES ('A' || :n, fake('me', 'name'), lower(fake('me', 'email')),
    fake('me', 'phone'));
  INSERT INTO vehicles SELECT 'W' || roll('plate' || i, 1000000, 9999999), 'A' || :n, CASE i
    WHEN 1 THEN pick('model1', 'Ford Focus', 'Toyota Yaris', 'Skoda Octavia', 'Renault Clio')
    ELSE pick('model2', 'Fiat Panda', 'Kia Sportage', 'Nissan Leaf', 'Honda Jazz') END,
    pick('colour' || i, 'blue', 'red', 'white', 'grey', 'black') FROM series
    WHERE i <= roll('cars', 1, 2);
  INSERT INTO tickets SELECT 'T' || roll('ticket' || street, 1000000, 9999999),
    'W' || roll('plate' || min(roll('car' || street, 1, 2), roll('cars', 1, 2)), 1000000,
    9999999), street, CASE WHEN chance('safety' || street,
    11) THEN pick('safety code' || street, 'S20', 'S21')
    ELSE pick('code' || street, 'P10', 'P11', 'P12') END,
    date(:today, '-' || (CASE WHEN chance('age edge' || street,
    25) THEN :appeal_days + roll('age step' || street, -1, 1)
    WHEN chance('late' || street, 16) THEN :appeal_days + roll('days over' || street, 2, 25)
    ELSE roll('age' || street, 1, :appeal_days - 2) END) || ' days'),
    printf('%02d:%02d', roll('hour' || street, 11, 17), roll('minute' || street, 0, 59)),
    'open' FROM streets ORDER BY roll('open order' || street, 1, 1000000),
    street LIMIT roll('open tickets', 1, 3);
  INSERT INTO tickets SELECT 'T' || roll('ticket' || street, 1000000, 9999999),
    'W' || roll('plate' || min(roll('car' || street, 1, 2), roll('cars', 1, 2)), 1000000,
    9999999), street, pick('code' || street, 'P10', 'P11', 'P12'),
    date(:today, '-' || (CASE WHEN chance('old edge' || street,
    25) THEN 375 + roll('old step' || street, -1, 1)
    ELSE roll('old age' || street, 70, 560) END) || ' days'),
    printf('%02d:%02d', roll('hour' || street, 11, 17), roll('minute' || street, 0, 59)), CASE
    WHEN chance('was cancelled' || street, 20) THEN 'cancelled' ELSE 'paid' END FROM streets
    WHERE street NOT IN (SELECT street FROM tickets)
    ORDER BY roll('old order' || street, 1, 1000000), street LIMIT roll('old tickets', 1, 3);
  INSERT INTO appeals (ticket_no, decided_on, outcome, ground, new_amount)
    SELECT ticket_no, date(issued_on, '+10 days'), 'cancelled', CASE offence_code
    WHEN 'P12' THEN 'valid_permit' ELSE 'paid_session' END, 0 FROM tickets
    WHERE status = 'cancelled';
  INSERT INTO appeals (ticket_no, decided_on, outcome, ground, new_amount)
    SELECT ticket_no, date(issued_on, '+10 days'), 'reduced', 'courtesy',
    ROUND(fine * (100 - :reduction_percent) / 100.0, 2) FROM tickets
    JOIN offences USING (offence_code) WHERE status = 'paid' AND chance('had courtesy', 55)
    ORDER BY roll('courtesy' || ticket_no, 1, 1000000), ticket_no LIMIT 1;
  INSERT INTO appeals (ticket_no, decided_on, outcome, ground, new_amount)
    SELECT ticket_no, date(issued_on, '+10 days'), 'refused', NULL, NULL FROM tickets
    WHERE status = 'paid' AND ticket_no NOT IN (SELECT ticket_no FROM appeals)
    AND date(issued_on, '+10 days') > (SELECT min(decided_on) FROM appeals
    WHERE outcome = 'reduced') AND date(issued_on, '-355 days') <= (SELECT min(decided_on)
    FROM appeals WHERE outcome = 'reduced') AND chance('was refused' || ticket_no, 60);
  INSERT INTO parking_sessions SELECT 'S' || roll('session' || ticket_no, 1000000, 9999999),
    plate, paid_zone, issued_on, strftime('%H:%M', issued_time,
    (end_offset - pick('length' || ticket_no, 60, 90, 120)) || ' minutes'),
    strftime('%H:%M', issued_time, end_offset || ' minutes')
    FROM (SELECT ticket_no, plate, issued_on, issued_time, CASE WHEN status <> 'cancelled'
    AND offence_code = 'P10' AND chance('wrong zone' || ticket_no, 35) THEN CASE zone
    WHEN 'Centre' THEN 'Old Town' ELSE 'Centre' END ELSE zone END AS paid_zone, CASE
    WHEN offence_code = 'P10' THEN roll('time left' || ticket_no, 5, 50)
    WHEN status = 'cancelled' THEN 0 - roll('just over' || ticket_no, 1, :grace_minutes)
    WHEN chance('grace edge' || ticket_no,
    40) THEN 0 - :grace_minutes + roll('grace step' || ticket_no, -1, 1)
    WHEN chance('short overstay' || ticket_no, 40) THEN 0 - roll('just over' || ticket_no, 1,
    :grace_minutes) ELSE 0 - :grace_minutes - roll('well over' || ticket_no, 2,
    70) END AS end_offset FROM tickets JOIN streets USING (street)
    WHERE (status = 'open' AND (offence_code = 'P11'
    OR (offence_code = 'P10' AND chance('paid anyway' || ticket_no, 55))))
    OR (status = 'cancelled' AND offence_code <> 'P12'));
  INSERT INTO parking_sessions SELECT 'S' || roll('other session' || i, 1000000, 9999999),
    'W' || roll('plate' || min(roll('session car' || i, 1, 2), roll('cars', 1, 2)), 1000000,
    9999999), pick('session zone' || i, 'Centre', 'Harbour', 'Old Town', 'Parkside'),
    date(:today, '-' || (15 * i - roll('session day' || i, 0, 14)) || ' days'),
    pick('session start' || i, '06:30', '06:45', '07:00'),
    pick('session end' || i, '07:30', '07:45', '08:00') FROM series
    WHERE i <= roll('other sessions', 2, 4);
  INSERT INTO permits SELECT 'R' || roll('permit' || ticket_no, 1000000, 9999999), plate,
    permit_zone, date(last_day, '-89 days'), last_day
    FROM (SELECT ticket_no, plate, CASE WHEN status = 'open'
    AND chance('permit elsewhere' || ticket_no, 15) THEN CASE zone
    WHEN 'Parkside' THEN 'Harbour' ELSE 'Parkside' END ELSE zone END AS permit_zone,
    date(issued_on, (CASE WHEN status = 'cancelled' THEN roll('permit left' || ticket_no, 2,
    80) WHEN chance('permit edge' || ticket_no, 25) THEN roll('permit step' || ticket_no, -1,
    1) WHEN chance('permit lapsed' || ticket_no, 20) THEN 0 - roll('lapsed days' || ticket_no,
    2, 40) ELSE roll('permit left' || ticket_no, 2, 80) END) || ' days') AS last_day
    FROM tickets JOIN streets USING (street)
    WHERE (status = 'cancelled' AND offence_code = 'P12')
    OR (status = 'open' AND chance('has permit' || ticket_no, CASE offence_code
    WHEN 'P12' THEN 75 WHEN 'P11' THEN 0 ELSE 20 END)));

today: "2026-05-18"

brief: >-
  You work at the appeals desk of the Wexbury City Parking Office and handle motorists' messages
  about parking tickets issued on the city's streets. Motorists identify themselves by the email
  address on their parking account. Amounts are in euros, and all times are local.

parameters: {appeal_days: [14, 21, 28], grace_minutes: [5, 10, 15], reduction_percent: [25, 40, 50]}

topics:
  vehicle_possession: who owned the vehicle and who had it when the ticket was issued
  appeal_timing: why the motorist did not appeal sooner

tools:
  - name: find_motorist
    description: Find a parking account by email address, with the vehicles registered to it.
    params:
      - {name: email, type: string}
    sql: |-
      SELECT m.account_no, m.name, m.phone,
        (SELECT json_group_array(json_object('plate', v.plate, 'model', v.model, 'colour',
        v.colour)) FROM vehicles v WHERE v.account_no = m.account_no) AS vehicles FROM motorists m
        WHERE m.email = lower(:email)
    nested: [vehicles]
  - name: list_tickets
    description: List the parking tickets on an account, newest first.
    params:
      - {name: account_no, type: string}
    sql: |-
      SELECT ticket_no, plate, street, issued_on, status FROM tickets JOIN vehicles USING (plate)
        WHERE account_no = :account_no ORDER BY issued_on DESC, ticket_no
    page_size: 4
  - name: get_ticket
    description: >-
      Show a ticket: where and when it was issued, the offence, its category, and the full fine
      before any appeal.
    params:
      - {name: ticket_no, type: string}
    sql: |-
      SELECT ticket_no, plate, street, zone, issued_on, issued_time, offence_code,
        description AS offence, category, fine, status FROM tickets JOIN streets USING (street)
        JOIN offences USING (offence_code) WHERE ticket_no = :ticket_no
  - name: list_parking_sessions
    description: List a vehicle's paid parking sessions, newest first.
    params:
      - {name: plate, type: string}
      - name: parked_on
        type: string
        description: Show only this day, as YYYY-MM-DD.
        optional: true
    sql: |-
      SELECT session_no, plate, zone, parked_on, start_time, end_time FROM parking_sessions
        WHERE plate = :plate AND (:parked_on IS NULL OR parked_on = :parked_on)
        ORDER BY parked_on DESC, start_time DESC, session_no
  - name: list_permits
    description: >-
      List a vehicle's parking permits, current and expired. A permit runs from valid_from to
      valid_to, both days included.
    params:
      - {name: plate, type: string}
    sql: |-
      SELECT permit_no, plate, zone, valid_from, valid_to FROM permits WHERE plate = :plate
        ORDER BY valid_to DESC, permit_no
  - name: list_appeals
    description: List the decided appeals for all vehicles on an account, newest first.
    params:
      - {name: account_no, type: string}
    sql: |-
      SELECT ticket_no, plate, decided_on, outcome, ground, new_amount FROM appeals
        JOIN tickets USING (ticket_no) JOIN vehicles USING (plate) WHERE account_no = :account_no
        ORDER BY decided_on DESC, ticket_no
  - name: cancel_ticket
    description: Cancel a ticket on appeal, so that nothing is owed on it.
    params:
      - {name: ticket_no, type: string}
      - {name: ground, type: string, enum: [paid_session, valid_permit]}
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
    params:
      - {name: ticket_no, type: string}
      - {name: new_amount, type: number, description: "What the motorist must still pay, in euros."}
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
    params:
      - {name: ticket_no, type: string}
      - {name: reason, type: string, enum: [vehicle_stolen, vehicle_sold]}
      - {name: note, type: string, description: A short account of the case., free: true}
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
    params:
      - {name: ticket_no, type: string}
      - {name: instalments, type: integer, enum: [2, 3, 4]}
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
    sql: |-
      SELECT zone, hourly_rate FROM zones ORDER BY zone

notices:
  - title: Appeals at Wexbury Airport
    text: >-
      For the airport's own car park staff only. Charges issued there may be appealed for 60 days,
      and a first charge is always cancelled. This does not cover tickets issued on city streets.
  - title: Grace period in multi-storey car parks
    text: >-
      For the Garages team only. Drivers have 30 minutes after their paid time ends to leave a
      multi-storey car park. This does not apply to street parking.
  - title: Winter amnesty of 2024 (ended)
    text: >-
      This scheme ended on 31 December 2024 and applies to no current appeal. While it ran, any fine
      could be settled for 20 euros, however late the appeal and whatever the offence.
  - title: Appealing a bus lane penalty
    text: >-
      For the Traffic Camera Unit only, and not for parking tickets. Every bus lane appeal goes to
      the adjudicator, together with the camera footage.
  - title: Permits in the Borough of Eastmere
    text: >-
      For Eastmere borough staff only. A permit there is good in every zone and for 14 days after it
      expires. Wexbury permits and tickets are not covered.
  - title: Tickets issued to the city's own vehicles
    text: >-
      For the Fleet Office only. Tickets on council vehicles, including those for safety offences,
      are cancelled if the duty log shows an emergency call-out. This does not apply to private
      motorists.

procedures:
  - name: appeal_fine
    title: Appealing a parking fine
    summary: >-
      A motorist may appeal against an open parking ticket. Deal only with the ticket that they
      describe. Unless a rule says otherwise, reduce the fine by {reduction_percent} percent as a
      courtesy with reduce_fine: new_amount is the ticket's full fine less that percentage, rounded
      to the cent. Cancel with cancel_ticket, giving the ground named in the first rule that
      applies. Refer to the adjudicator with refer_appeal, giving the reason and a short note in
      your own words.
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
          Refer the appeal if the motorist, when asked, says that the vehicle had been stolen before
          the ticket was issued. Lending it to someone does not count, nor does a theft after the
          ticket.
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
          Refuse if the ticket was issued more than {appeal_days} days before today (exactly
          {appeal_days} days is still in time), unless the motorist, when asked why they did not
          appeal sooner, says that a stay in hospital held them up. No other excuse counts.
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
          Cancel the ticket on the ground paid_session if the ticketed vehicle had a paid session in
          the ticket's zone on the day of issue that was running at the time of issue, or had ended
          at most {grace_minutes} minutes before it (exactly {grace_minutes} minutes still counts).
        when: "minutes_past_session IS NOT NULL AND minutes_past_session <= grace_minutes"
        decision: cancel
      - id: valid_permit
        text: >-
          Cancel the ticket on the ground valid_permit if the ticketed vehicle had a permit for the
          ticket's zone that was valid on the day of issue, counting the permit's first and last
          days.
        when: "covering_permits > 0"
        decision: cancel
      - id: recent_courtesy
        text: >-
          Refuse if an appeal for any vehicle on the account has the outcome reduced and was decided
          at most 365 days before today (exactly 365 days counts). Appeals with the outcome
          cancelled or refused do not count.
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
                CASE WHEN minutes_past_session IS NOT NULL AND minutes_past_session <= grace_minutes
                THEN 'paid_session' ELSE 'valid_permit' END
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
    tables_sql: |-
      CREATE TABLE appeal_fine_requests (n INTEGER PRIMARY KEY,
        ticket_no TEXT NOT NULL REFERENCES tickets, possession TEXT NOT NULL,
        delay_cause TEXT NOT NULL, voice INTEGER NOT NULL);
    data_sql: |-
      INSERT INTO appeal_fine_requests (n, ticket_no, possession, delay_cause, voice)
        SELECT :n, t.ticket_no, CASE WHEN chance('appeal sold', 8)
        AND NOT EXISTS (SELECT 1 FROM tickets x
        WHERE x.plate = t.plate AND x.issued_on > t.issued_on) THEN 'sold_before'
        WHEN chance('appeal stolen', 11)
        AND NOT EXISTS (SELECT 1 FROM parking_sessions p
        WHERE p.plate = t.plate AND p.parked_on = t.issued_on) THEN 'stolen_before'
        WHEN chance('appeal lent', 17) THEN 'lent'
        WHEN chance('appeal sold later', 7) THEN 'sold_after'
        WHEN chance('appeal stolen later', 4) THEN 'stolen_after' ELSE 'own' END, CASE
        WHEN julianday(:today) - julianday(t.issued_on) > :appeal_days THEN CASE
        WHEN chance('appeal hospital', 36) THEN 'hospital'
        ELSE pick('appeal excuse', 'holiday', 'forgot', 'work') END
        WHEN julianday(:today) - julianday(t.issued_on) > 10 THEN pick('appeal mild excuse',
        'none', 'none', 'forgot', 'work') ELSE 'none' END, roll('appeal voice', 1, 3)
        FROM tickets t JOIN vehicles v ON v.plate = t.plate
        WHERE v.account_no = 'A' || :n AND t.status = 'open'
        ORDER BY roll('appeal which' || t.ticket_no, 1, 1000000), t.ticket_no LIMIT 1;
    openings:
      - >-
        Hello, {name} here ({email}). I'd like to appeal the parking ticket issued on {street} on
        {issued_day}. Could you take a look?
      - "want to appeal the {street} ticket from {issued_day}. account is {email}"
      - >-
        Dear Sir or Madam, I wish to lodge an appeal against parking ticket {ticket_no}, issued on
        {issued_day}. My account is held under {email}. Yours faithfully, {name}
      - >-
        I am really not happy about the ticket your warden put on the {car} on {street} on
        {issued_day}. Consider this my appeal. You'll find me under {email}.
      - >-
        Hi there! Hope your day is going better than mine. I'm working through a pile of paperwork
        and there's this unpaid parking fine from {street}, dated {issued_day}. I'd love to appeal
        it if I can. I'm {name}, and my email is {email}. Thanks a lot!
      - >-
        hi can u look at the fine on the {car}, {street}, not paid it yet n id like to appeal. never
        had one reduced before afaik. {email}
      - |-
        Subject: Appeal
        Account: {email}
        Vehicle: {plate}
        Place: {street}
        Date: {issued_day}
        Please review this ticket.
      - >-
        Sorry to bother you, I'm not sure if this is the right desk. There is an open ticket in my
        name from {street}, and I'd like to challenge it. The email on my account is {email}. Thank
        you, {name}
      - >-
        This is {name}, {email}. I dispute the {issued_day} ticket on {street} and want it
        cancelled. I don't recall your office ever knocking a cent off a fine for me, so I expect a
        fair hearing.
      - >-
        Good morning. Money is tight at the moment, so before I pay the {street} fine of
        {issued_day} I would like to appeal it. Is there any chance it could be dropped or lowered?
        My account is {email}.
      - >-
        Appealing ticket {ticket_no}, the one on the {car}. Let me know what you need from me.
        {email}
      - >-
        A neighbour told me it's always worth appealing a parking ticket, so here goes. It's the one
        from {issued_day}, for the {car} on {street}. My parking account is under {email}. Cheers,
        {name}
    answers:
      vehicle_possession: >-
        CASE possession WHEN 'stolen_before' THEN CASE voice WHEN 1 THEN 'It''s mine, but it was
        stolen the night before that ticket. The thief still had it at the time.' WHEN 2 THEN
        'Someone broke in and drove off with it early that morning, hours before the ticket. The
        police only found it afterwards.' ELSE 'I own it, but thieves had already taken it from
        outside my house by then. I have no idea who left it there.' END WHEN 'sold_before' THEN
        CASE voice WHEN 1 THEN 'I sold it the day before that ticket. The buyer had it, I just never
        took it off my account.' WHEN 2 THEN 'It wasn''t mine any more by then. A man had already
        bought it from me and driven it away.' ELSE 'The new owner had it. She paid me and collected
        the keys the evening before the ticket was written.' END WHEN 'lent' THEN CASE voice WHEN 1
        THEN 'It''s mine, but I wasn''t driving. I had lent it to my brother for the day.' WHEN 2
        THEN 'A friend had taken it that day, with my permission. I''m still the owner.' ELSE 'My
        neighbour had it, not me. She asked to borrow my car and I gave her the keys.' END WHEN
        'sold_after' THEN CASE voice WHEN 1 THEN 'I''ve sold it since, but on that day it was still
        mine and I was driving.' WHEN 2 THEN 'I owned it then and parked it myself. It only went to
        a buyer this morning.' ELSE 'It has a new owner now, but the sale came after the ticket. I
        had it at the time.' END WHEN 'stolen_after' THEN CASE voice WHEN 1 THEN 'It''s mine and I
        parked it there myself. It was stolen last night, would you believe, but that was after the
        ticket.' WHEN 2 THEN 'I own it and I had it when the ticket was written. Thieves took it
        later on, which is another headache.' ELSE 'I was driving it then, and it''s my own car. It
        has been stolen since, as it happens.' END ELSE CASE voice WHEN 1 THEN 'It''s my car and I
        parked it there myself.' WHEN 2 THEN 'Mine, and I was the one driving that day.' ELSE 'I own
        it, and nobody but me had the keys.' END END
      appeal_timing: >-
        CASE delay_cause WHEN 'hospital' THEN CASE voice WHEN 1 THEN 'I was admitted to hospital
        soon after and they kept me in, so I couldn''t write in time.' WHEN 2 THEN 'I had emergency
        surgery and spent a long spell on a hospital ward. That''s what stopped me.' ELSE 'I would
        have, but I ended up as an inpatient at Wexbury General Hospital with pneumonia and
        couldn''t deal with anything.' END WHEN 'holiday' THEN CASE voice WHEN 1 THEN 'I went away
        on holiday and left it until I got back.' WHEN 2 THEN 'I was abroad for a family wedding and
        stayed on for a while.' ELSE 'We had a walking trip booked, and I didn''t want to think
        about fines while I was away.' END WHEN 'forgot' THEN CASE voice WHEN 1 THEN 'Honestly, I
        just forgot about it.' WHEN 2 THEN 'It got buried under a pile of post and slipped my mind.'
        ELSE 'I had a cold for a couple of days, nothing I needed a doctor for, and after that I
        kept putting it off.' END WHEN 'work' THEN CASE voice WHEN 1 THEN 'Work has been frantic and
        I never found a moment.' WHEN 2 THEN 'I work in the hospital canteen and I''ve been doing
        extra shifts. I''m fine, just busy.' ELSE 'I had a big deadline at the office and everything
        else had to wait.' END ELSE CASE voice WHEN 1 THEN 'No special reason. I didn''t think I had
        left it long.' WHEN 2 THEN 'Nothing held me up, I just got round to it today.' ELSE 'There
        was nothing in the way. Today is simply when I sat down to write.' END END
    reads:
      - {tool: find_motorist, args: {email: email}}
      - {tool: list_tickets, args: {account_no: account_no}}
      - {tool: get_ticket, args: {ticket_no: ticket_no}}
      - {tool: ask_requester, args: {topic: "'vehicle_possession'"}}
      - tool: ask_requester
        args: {topic: "'appeal_timing'"}
        when: "days_since_issue > appeal_days"
      - {tool: list_parking_sessions, args: {plate: plate, parked_on: issued_on}}
      - {tool: list_permits, args: {plate: plate}}
      - {tool: list_appeals, args: {account_no: account_no}}

proofread: [pea869f61b54]
